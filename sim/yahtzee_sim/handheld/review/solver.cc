
// The exact solver: dynamic programming, backwards from the full card. It follows rules.cc.
//
// A worth is an expected value, as in the coach. A card is worth the points still to come,
// plus the upper bonus if it has reached that.

#pragma clang attribute push(__attribute__((target("simd128"))), apply_to = function)

// A turn is worked out for eight upper sums at once, as the lanes of a vector.
constexpr int LANES = 8;
typedef double Worths __attribute__((vector_size(8 * LANES), aligned(8)));

// By card and upper sum. Every sum from the target up is as good as the target.
static double card_worths[ALL_OPEN + 1][2][UPPER_TARGET + LANES];

static Worths &worths_of(Card card, int sum) {
  double &first = card_worths[card.open][card.has_fifty][std::min(sum, UPPER_TARGET)];
  return reinterpret_cast<Worths &>(first);
}

[[clang::always_inline]] static void raise_to(Worths &best, const Worths &other) {
  best = best < other ? other : best;
}

// One turn on a card, whose upper sum is `sum` in the first lane.
static struct Turn {
  alignas(64) Worths worths[KEEPS];        // of each keep
  Worths entered[KEEPS];                   // of each hand's best entry
  Worths of_entries[std::size(entries)];
  Card card;

  // Afterwards `worths` has the keeps of up to four dice, as they are with `used` rolls used.
  // Not inlined: a browser optimises a function only for its next call.
  [[clang::noinline]] void work_out(Card on, int sum, int used) {
    card = on;
    weigh_entries(sum);
    enter_hands();
    for (int rolls = ROLLS - 1; rolls >= used; rolls--) {
      average_keeps();
      if (rolls > used) choose_moves();
    }
  }

 private:
  // An entry is worth its points, plus the worth of the card that it leads to.
  void weigh_entries(int sum) {
    for (int number = 0; number < entry_count; number++) {
      const auto [category, points, bonus] = entries[number];
      if (!card.is_open(category)) continue;
      const int upper = sum + (category < UPPER) * points;
      of_entries[number] = double(points + bonus) + worths_of(card.after(category, points), upper);
    }
  }

  void enter_hands() {
    for (int hand = FIRST_HAND; hand < KEEPS; hand++) {
      const Ruling &ruling = ruling_on(hand, card);
      Worths best{};
      for (uint32_t left = ruling.allowed & card.open; left; left &= left - 1)
        raise_to(best, of_entries[ruling.entry[__builtin_ctz(left)]]);
      worths[hand] = entered[hand] = best;
    }
  }

  // A keep is worth the mean of the six with one die more.
  void average_keeps() {
    for (int keep = FIRST_HAND - 1; keep >= 0; keep--) {
      Worths total{};
      for (int more : keeps[keep].one_more) total += worths[more];
      worths[keep] = total * (1.0 / SIDES);
    }
  }

  // A hand is worth its best move. The best keep within some dice is all of them, or else the best
  // within those with one die fewer.
  void choose_moves() {
    for (int keep = 1; keep < KEEPS; keep++) {
      const bool is_hand = keep >= FIRST_HAND;
      Worths best = is_hand ? entered[keep] : worths[keep];
      if (!(is_hand && ruling_on(keep, card).automatic))
        for (int kind = 0; kind < keeps[keep].kinds; kind++)
          raise_to(best, worths[keeps[keep].one_fewer[kind]]);
      worths[keep] = best;
    }
  }
} turn;

static void solve_game() {
  for (double *full : card_worths[0]) std::fill_n(full + UPPER_TARGET, LANES, UPPER_BONUS);

  for_each_card([](Card card) {
    // No sum above `highest` can arise. From `lowest` down, the upper bonus is out of reach.
    const int highest = std::min(most_in_upper(~card.open), UPPER_TARGET);
    const int lowest = std::clamp(UPPER_TARGET - most_in_upper(card.open) - 1, 0, highest);
    for (int sum = lowest; sum <= highest; sum += LANES) {
      turn.work_out(card, sum, 0);
      worths_of(card, sum) = turn.worths[0];
    }
    double *row = card_worths[card.open][card.has_fifty];
    std::fill_n(row, lowest, row[lowest]);
    std::fill_n(row + UPPER_TARGET, LANES, row[UPPER_TARGET]);
  });
}

static double perfect_mean() { return card_worths[ALL_OPEN][false][0]; }

// A move is the number of a keep of up to four dice, or ENTRY plus a category.
constexpr int ENTRY = FIRST_HAND;

struct Verdict {
  bool legal;
  int best;
  double cost;
};

static Verdict judge(Card card, int sum, uint32_t dice, int rolls, int move) {
  turn.work_out(card, sum, rolls);
  Verdict verdict{};
  double most = -1, chosen = 0;
  auto offer = [&](int other, double worth) {
    if (other == move) verdict.legal = true, chosen = worth;
    if (worth > most + 1e-9) verdict.best = other, most = worth;  // in a tie, the first wins
  };

  const Ruling &ruling = ruling_on(keep_of(dice, ALL_DICE), card);
  for (int category = 0; category < CATEGORIES; category++)
    if ((ruling.allowed & card.open) >> category & 1)
      offer(ENTRY + category, turn.of_entries[ruling.entry[category]][0]);
  if (rolls < ROLLS && !ruling.automatic)
    for (uint32_t held = 0; held < ALL_DICE; held++)
      offer(keep_of(dice, held), turn.worths[keep_of(dice, held)][0]);
  verdict.cost = most - chosen;
  return verdict;
}

#pragma clang attribute pop

// For the tests, which compare it with another solver's.
EXPORT(table) double *table() { return **card_worths; }
