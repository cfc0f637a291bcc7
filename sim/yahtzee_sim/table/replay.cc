
// Playing a log again. It follows machine.cc.
//
//   replay_text()      the address of room for LOG_BYTES
//   replay(seed, length)     power up, and play that text. Returns 0 if it is a match that this
//                      game can play. If not, it goes back to the match from before, and returns
//                      the number, from 1, of the first wrong word.

static char given[LOG_BYTES];

// No word takes the game this long, even if its coach has to think.
static constexpr uint32_t PATIENCE = 1 << 17;

template <class Done> static bool until(Done done) { return hurry(PATIENCE, done) < PATIENCE; }

// What is left of a word.
struct Word {
  const char *at, *end;

  bool skip(const char *start) {
    const char *next = at;
    while (*start && next < end && *next == *start) next++, start++;
    if (!*start) at = next;
    return !*start;
  }

  bool is(const char *whole) const {
    Word rest = *this;
    return rest.skip(whole) && rest.at == end;
  }

  // Read a digit for each die into fields of `width` bits.
  bool digits(char lowest, char highest, int width, uint32_t &fields) const {
    if (end - at != DICE) return false;
    fields = 0;
    for (int die = 0; die < DICE; die++) {
      if (at[die] < lowest || at[die] > highest) return false;
      fields |= (at[die] - '0') << width * die;
    }
    return true;
  }
};

static bool replay_key(const char *bytes) {
  if (!until([] { return seen.waiting && !transmitter.busy(); })) return false;
  send_scripted(bytes);
  return until([] { return !transmitter.busy(); });
}

static bool replay_roll(uint32_t faces) {
  load(faces);
  return until([] { return !loaded; });
}

static bool replay_advice(uint32_t keep, uint32_t category) {
  drive(top.p_recall, 1);
  drive(top.p_recalled__keep, keep);
  drive(top.p_recalled__category, category);
  const bool asked = until([] { return seen.advised; });
  drive(top.p_recall, seen.advised = 0);
  return asked;
}

static bool replay_word(Word word) {
  uint32_t dice;
  if (word.end - word.at == 1) {
    const char typed[] = {*word.at, 0};
    return replay_key(typed);
  }
  for (const NamedKey &named : named_keys)
    if (word.is(named.word)) return replay_key(named.bytes);
  if (word.digits('1', '6', FACE, dice)) return replay_roll(dice);
  if (word.skip("keep:")) return word.digits('0', '1', 1, dice) && replay_advice(dice, 0);
  if (word.skip("enter:"))
    for (uint32_t category = 0; category < std::size(categories); category++)
      if (word.is(categories[category])) return replay_advice(ALL_DICE, category);
  return false;
}

static uint32_t first_wrong_word(const char *text, uint32_t length) {
  const char *const end = text + length;
  uint32_t words = 0;
  for (Word word = {text, text}; word.at < end; word.at = ++word.end) {
    while (word.end < end && *word.end != ' ') word.end++;
    words++;
    if (!replay_word(word)) return words;
  }
  hurry(10 * DIVISOR, [] { return false; });  // for the last key to reach the game's queue
  if (!until([] { return seen.waiting && !seen.queued || stalled(); })) return words;

  // A log is valid if playing it makes the game write the same log again.
  words = 1;
  for (uint32_t at = 0; at < length; at++) {
    words += text[at] == ' ';
    if (at == match_log.length || text[at] != match_log.text[at]) return words;
  }
  match_log.confirm();
  return 0;
}

EXPORT(replay_text) void *replay_text() { return given; }

EXPORT(replay) uint32_t replay(uint32_t seed, uint32_t length) {
  static char before[LOG_BYTES];
  const uint32_t length_before = match_log.certain;
  std::copy_n(match_log.text, length_before, before);

  match_log.verbatim = true;
  power_up(seed);
  const uint32_t word = first_wrong_word(given, length);
  if (word) {
    power_up(seed);
    first_wrong_word(before, length_before);
  }
  match_log.verbatim = false;
  return word;
}
