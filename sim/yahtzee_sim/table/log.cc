
// The log of the match under way, as words. docs/reference/saves.md has the format.

struct NamedKey { uint32_t code; const char *word, *bytes; };
static constexpr NamedKey named_keys[] = NAMED_KEYS;
static constexpr const char *categories[] = CATEGORIES;
static constexpr uint32_t ALL_DICE = (1 << DICE) - 1;

static struct Log {
  char text[LOG_BYTES];
  uint32_t length;
  uint32_t certain;  // the length of the text whose keys are known to have had an effect

  // Where the keys have led since the last roll, each with the length of the log there.
  struct Visit { uint32_t position, length; } visits[1 << POSITION_BITS];
  uint32_t visited;
  bool verbatim;  // drop no keys, because the log is being replayed

  char letters[PLAYERS][NAME_LENGTH];

  // Call it on every clock.
  void watch() {
    letters[bits(top.p_letter__player)][bits(top.p_letter__place)] = bits(top.p_letter);
    if (!bits(top.p_in__match)) return clear();
    if (bits(top.p_landed)) roll(bits(top.p_hand));
    if (bits(top.p_advised)) advice(bits(top.p_keep), bits(top.p_category));
    if (bits(top.p_taken) || bits(top.p_drawn)) visit(bits(top.p_position));
    if (bits(top.p_taken) && bits(top.p_key) != *IDLE_KEY) key(bits(top.p_key));
  }

  void clear() {
    length = visited = 0;
    confirm();
  }

  void confirm() {
    if (length < sizeof text) certain = length;  // a full log may end within a word
  }

 private:
  // A key that did nothing, or keys that went round in a circle, lead to a position that has been
  // visited. Going back to that visit drops them, which also bounds the log.
  void visit(uint32_t position) {
    uint32_t at = 0;
    while (at < visited && visits[at].position != position) at++;
    if (at == visited) visits[at] = {position, length};
    if (!verbatim) length = visits[at].length;
    visited = at + 1;
    confirm();
  }

  // The keys that lead from power-up to this match. The keys that were really pressed are not
  // enough, because the names may be left from an earlier match.
  void set_up() {
    const uint32_t players = bits(top.p_players);
    word("fire fire");
    key('0' + players);
    word("fire");
    for (uint32_t player = 0; player < players; player++) {
      const uint32_t seat = bits(top.p_seats) >> SEAT_BITS * player & (1 << SEAT_BITS) - 1;
      const char *name = letters[player];
      uint32_t end = seat ? 0 : NAME_LENGTH;  // a computer has no name
      while (end && name[end - 1] <= ' ') end--;
      for (uint32_t place = 0; place < end; place++)
        name[place] <= ' ' ? word("right") : key(name[place]);
      for (uint32_t level = 0; level < seat; level++) word("left");
      word("fire");
    }
    key('0' + bits(top.p_rounds));
    word("fire");
  }

  void roll(uint32_t dice) {
    if (!length) set_up();
    word("");
    for (int die = 0; die < DICE; die++) put('0' + (dice >> FACE * die & (1 << FACE) - 1));
    visited = 0;
    confirm();
  }

  void advice(uint32_t keep, uint32_t category) {
    if (keep == ALL_DICE) return word("enter:"), put(categories[category]);
    word("keep:");
    for (int die = 0; die < DICE; die++) put('0' + (keep >> die & 1));
  }

  void key(uint32_t code) {
    for (const NamedKey &named : named_keys)
      if (named.code == code) return word(named.word);
    word("");
    put(char(code));
  }

  void word(const char *start) {
    if (length) put(' ');
    put(start);
  }

  void put(const char *letters) {
    while (*letters) put(*letters++);
  }

  void put(char letter) {
    if (length < sizeof text) text[length++] = letter;
  }
} match_log;
