
// From a save's moves to the player's choices, each with its cost. It follows solver.cc.
//
// Python defines the fields of a save's records, in their order, and the values of some.

struct Game { uint32_t GAME_FIELDS; };
struct Move { uint32_t MOVE_FIELDS; };
struct Estimate { uint32_t ESTIMATE_FIELDS; };  // a choice as saves of version 2 have it

struct Choice {
  int turn, rolls;
  uint32_t dice;
  int move, best;
  int cost;  // in tenths of a point
  bool hinted;
};

// A cost that lies halfway, such as 0.25, goes up despite rounding errors in the sums.
static int tenths(double points) { return int(10 * points + 0.5 + 1e-6); }

// The moment at which a move is made.
struct Moment {
  int turn, rolls;

  static Moment on(uint32_t open, int rolls) {
    return {CATEGORIES + 1 - __builtin_popcount(open), rolls};
  }
  int order() const { return turn * (ROLLS + 1) + rolls; }
};

static struct Choices {
  Choice list[CATEGORIES * ROLLS];
  int count;
  uint32_t gaps;       // a bit for each turn that has a move missing
  uint32_t estimated;  // a bit for each turn that has a cost which is an estimate

  const Choice *begin() const { return list; }
  const Choice *end() const { return list + count; }

  void start(const Game &game) {
    *this = {};
    next = {1, 1};
    now = Moment::on(game.open, std::max<int>(game.rolls, 1));
  }

  void add(const Estimate &old) {
    const Moment moment{int(old.turn), int(old.rolls)};
    if (!fits(moment, old.dice)) return;
    pass(moment, old.move >= ENTRY);
    estimated |= 1 << old.turn;
    list[count++] = {moment.turn,   moment.rolls,  old.dice,        int(old.move),
                     int(old.best), int(old.cost), bool(old.hinted)};
  }

  void add(const Move &made) {
    const Moment moment = Moment::on(made.open, made.rolls);
    const Card card{made.open, bool(made.has_fifty)};
    if (made.by == BY_RULES && moment.turn == next.turn) return pass(next, true);
    if (!fits(moment, made.dice) || !card.can_arise()) return;
    if (int(made.upper) > most_in_upper(~made.open)) return;
    if (made.by == BY_RULES) return pass(moment, true);
    if (made.phase != SCORING && made.held == ALL_DICE) return;

    const int move = made.phase == SCORING ? ENTRY + made.arrow : keep_of(made.dice, made.held);
    if (made.by == BY_COACH) {
      hint = {moment, move};
      return;
    }
    const Verdict verdict = judge(card, made.upper, made.dice, made.rolls, move);
    if (!verdict.legal) return;
    pass(moment, move >= ENTRY);
    const int cost = tenths(verdict.cost);
    const bool hinted = hint.moment.order() == moment.order() && hint.move == move;
    list[count++] = {moment.turn, moment.rolls, made.dice, move, cost ? verdict.best : move,
                     cost,        hinted};
  }

  void finish() { pass(now, false); }

  int given_up(int turn) const {
    int sum = 0;
    for (const Choice &choice : *this) sum += (choice.turn == turn) * choice.cost;
    return sum;
  }

  int given_up() const {
    int sum = 0;
    for (const Choice &choice : *this) sum += choice.cost;
    return sum;
  }

 private:
  Moment next, now;  // the moment of the next move in the list, and the game's own
  struct { Moment moment; int move; } hint;

  // A record that cannot be of this game is left out, and the review reports a gap.
  bool fits(Moment moment, uint32_t dice) const {
    for (int die = 0; die < DICE; die++)
      if (!face_of(dice, die)) return false;
    return moment.rolls >= 1 && moment.rolls <= ROLLS && moment.order() >= next.order() &&
           moment.order() <= now.order();
  }

  void pass(Moment moment, bool ends_turn) {
    if (moment.order() > next.order())
      for (int turn = next.turn; turn < moment.turn + (moment.rolls > 1); turn++) gaps |= 1 << turn;
    next = ends_turn ? Moment{moment.turn + 1, 1} : Moment{moment.turn, moment.rolls + 1};
  }
} choices;
