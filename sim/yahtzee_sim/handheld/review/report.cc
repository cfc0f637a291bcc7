
// The review, with all its sentences, as JSON. It follows choices.cc.
//
//   solve()     work the game out, unless that is done
//   report()    in, at exchange(): a naming, the Game, and then its Estimates and its Moves, each
//               after their count. Out, at text(): the JSON. Returns its length.
//
// Python defines LABELS and NAMINGS, the categories' names, and OBSTACLE.

constexpr int MISTAKE = 5;  // a cost above so many tenths
constexpr int DEAREST = 3;  // how many mistakes a review names

static constexpr const char *labels[CATEGORIES] = LABELS;
static constexpr const char *namings[][CATEGORIES] = NAMINGS;
static const char *const *names;  // for the sentences: the names on the reader's own screen

static char json[1 << 15];
static uint32_t length;
EXPORT(text) char *text() { return json; }

struct Tenths { int value; };
struct Count { int number; const char *noun; };
struct Faces { int keep; };
struct Dice { uint32_t dice; const char *between; };
struct Label { int move; };   // keep 4 4, score twos
struct Doing { int move; bool capital; };   // keeping 4 4, scoring TWOS
struct Turns { uint32_t set; };             // turns 1 to 3, 7

template <class... Pieces> static void say(Pieces... pieces);

static void put(char letter) { json[length++] = letter; }
static void put(const char *letters) { while (*letters) put(*letters++); }
static void put(bool truth) { put(truth ? "true" : "false"); }
static void put(int number) {
  if (number > 9) put(number / 10);
  put(char('0' + number % 10));
}
static void put(Tenths it) {
  say(it.value < 0 ? "-" : "", std::abs(it.value) / 10, '.', std::abs(it.value) % 10);
}
static void put(Count it) { say(it.number, ' ', it.noun, it.number == 1 ? "" : "s"); }
static void put(Faces it) {
  for (int die = 0; die < keeps[it.keep].size; die++) say(' ', keeps[it.keep].faces[die]);
}
static void put(Dice it) {
  for (int die = 0; die < DICE; die++) say(die ? it.between : "", face_of(it.dice, die));
}
static void put(Label it) {
  if (it.move >= ENTRY) say("score ", labels[it.move - ENTRY]);
  else say(it.move ? "keep" : "keep none", Faces{it.move});
}
static void put(Doing it) {
  const uint32_t first = length;
  if (it.move >= ENTRY) say("scoring in ", names[it.move - ENTRY]);
  else say(it.move ? "keeping" : "rolling all five", Faces{it.move});
  if (it.capital) json[first] += 'A' - 'a';
}
static void put(Turns it) {
  auto has = [&](int turn) { return it.set >> turn & 1; };
  const char *before = __builtin_popcount(it.set) > 1 ? "turns " : "turn ";
  for (int turn = 1; turn <= CATEGORIES; turn++) {
    if (has(turn) && !has(turn - 1)) say(before, turn), before = ", ";
    else if (has(turn) && !has(turn + 1)) say(" to ", turn);
  }
}

template <class... Pieces> static void say(Pieces... pieces) { (put(pieces), ...); }

// The lists of JSON: each item is followed by a comma, and the last comma is taken back.
template <class... Pieces> static void sentence(Pieces... pieces) { say('"', pieces..., "\","); }
static void end_list() {
  length -= json[length - 1] == ',';
  put("],");
}

static void describe(const Choice &choice) {
  put(Doing{choice.move, true});
  if (choice.cost > MISTAKE)
    say(choice.hinted ? ", as hinted," : "", " gave up ", Tenths{choice.cost}, " points; ",
        Doing{choice.best}, " was best.");
  else if (choice.hinted) put(" was the coach's hint.");
  else put(choice.cost ? " was within half a point of the best." : " was best.");
}

// The comment names the dice of the move, because the LCD shows other dice by now.
static void put_comment() {
  put("\"comment\":\"");
  if (choices.count) {
    say("You had ", Dice{choices.end()[-1].dice, " "}, ". ");
    describe(choices.end()[-1]);
  } else {
    put("After each move, a comment here compares it with the best one.");
  }
  put("\",");
}

static void put_choices() {
  put("\"choices\":[");
  for (const Choice &it : choices)
    say("{\"turn\":", it.turn, ",\"rolls\":", it.rolls, ",\"dice\":[", Dice{it.dice, ","},
        "],\"move\":\"", Label{it.move}, "\",\"best\":\"", Label{it.best},
        "\",\"cost\":", Tenths{it.cost}, ",\"hinted\":", it.hinted, "},");
  end_list();
}

// Writes the most costly mistakes, and returns how many it wrote.
static int put_dearest() {
  put("\"dearest\":[");
  bool named[std::size(choices.list)] = {};
  int count = 0;
  for (; count < DEAREST; count++) {
    int dearest = -1, most = MISTAKE;
    for (int at = 0; at < choices.count; at++)
      if (!named[at] && choices.list[at].cost > most) dearest = at, most = choices.list[at].cost;
    if (dearest < 0) break;
    named[dearest] = true;
    say("{\"choice\":", dearest, ",\"sentence\":\"");
    describe(choices.list[dearest]);
    put("\"},");
  }
  end_list();
  return count;
}

static void put_turns() {
  put("\"turns\":[");
  for (int turn = 1; turn <= CATEGORIES; turn++) {
    bool chose = false, hinted = false;
    for (const Choice &choice : choices)
      if (choice.turn == turn) chose = true, hinted |= choice.hinted;
    const Tenths cost{choices.given_up(turn)};
    say("{\"cost\":", cost, ",\"hinted\":", hinted, ",\"figure\":\"");
    if (chose) say(cost, "\",\"sentence\":\"Turn ", turn, " gave up ", cost, " points");
    else say("\",\"sentence\":\"Turn ", turn, " has no choice to review");
    say(hinted ? ", with a hint" : "", ".\"},");
  }
  end_list();
}

// Luck is what is left of the score, so that the figures add up as they are printed.
static void put_summary(const Game &game, bool has_mistakes) {
  const int score = game.score, mean = tenths(perfect_mean()), given_up = choices.given_up();
  const int luck = 10 * score - mean + given_up;
  const bool whole = !game.open && !choices.gaps;
  say("\"score\":", score, ",\"given_up\":", Tenths{given_up}, ",\"mean\":", Tenths{mean}, ',');
  if (whole) say("\"luck\":", Tenths{luck}, ',');
  else put("\"luck\":null,");

  int hinted = 0;
  for (const Choice &choice : choices) hinted += choice.hinted;
  put("\"summary\":[");
  if (choices.count)
    sentence("Score ", score, ". Points given up: ", Tenths{given_up}, ", over ",
             Count{choices.count, "choice"}, '.');
  else sentence("There is no choice to review.");
  if (whole)
    sentence("Perfect play averages ", Tenths{mean}, ". Your moves gave up ", Tenths{given_up},
             luck < 0 ? " and luck took " : " and luck added ", Tenths{std::abs(luck)},
             ", which makes ", score, '.');
  if (choices.gaps) sentence("Moves are missing from ", Turns{choices.gaps}, '.');
  if (choices.estimated)
    sentence("Costs in ", Turns{choices.estimated}, " are an earlier release's estimates.");
  if (hinted) sentence("Hinted moves: ", hinted, '.');
  if (choices.count && !has_mistakes) sentence("No move gave up more than half a point.");
  end_list();
}

static const char *obstacle = OBSTACLE;

EXPORT(solve) void solve() {
  static bool solved;
  if (obstacle || solved) return;
  if (tabulate_rules()) solve_game();
  else obstacle = "on some card it allows five alike in no category";
  solved = true;
}

// Returns the address after the records.
template <class Record> static const uint32_t *add_records(const uint32_t *count) {
  const Record *record = reinterpret_cast<const Record *>(count + 1);
  for (uint32_t left = *count; left; left--) choices.add(*record++);
  return reinterpret_cast<const uint32_t *>(record);
}

EXPORT(report) uint32_t report() {
  solve();
  length = 0;
  if (obstacle) {
    say("{\"refusal\":\"There are no costs with this scorer: ", obstacle, ".\"}");
    return length;
  }
  names = namings[buffer[0]];
  const Game &game = *reinterpret_cast<Game *>(buffer + 1);
  choices.start(game);
  add_records<Move>(add_records<Estimate>(reinterpret_cast<const uint32_t *>(&game + 1)));
  choices.finish();

  put('{');
  put_comment();
  put_choices();
  put_turns();
  put_summary(game, put_dearest());
  json[length - 1] = '}';
  return length;
}
