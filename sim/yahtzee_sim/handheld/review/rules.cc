
// The rules as tables, read off the game's own scorer. This file follows runtime.cc, whose design
// is that scorer. Python defines ROLLS, UPPER_TARGET, UPPER_BONUS and YAHTZEE_BONUS.

constexpr int DICE = 5, SIDES = 6, CATEGORIES = 13, UPPER = 6, YAHTZEE = 12;
constexpr uint32_t ALL_DICE = (1 << DICE) - 1, ALL_OPEN = (1 << CATEGORIES) - 1;

// A keep is a set of dice, whatever their order. Keeps are numbered by size, and within a size in
// dictionary order. So the keep of no dice comes first, and the 252 whole hands last.
constexpr int KEEPS = 462, FIRST_HAND = KEEPS - 252;

static struct Keep {
  int size, faces[DICE];       // in rising order
  int one_more[SIDES];         // the keep with one more die, of each face
  int kinds, one_fewer[DICE];  // how many faces it has, and the keep with one die fewer of each
} keeps[KEEPS];

static void list_keeps() {
  for (int number = 0, listed = 1; number < FIRST_HAND; number++) {
    Keep &keep = keeps[number];
    for (int face = 1; face <= SIDES; face++) {
      int faces[DICE] = {face}, more = 0;
      std::copy_n(keep.faces, keep.size, faces + 1);
      int place = 0;
      for (; place < keep.size && faces[place] >= faces[place + 1]; place++)
        std::swap(faces[place], faces[place + 1]);

      if (place == keep.size) {  // the new die is the highest, so this keep is met for the first time
        more = listed++;
        keeps[more].size = keep.size + 1;
        std::copy_n(faces, DICE, keeps[more].faces);
      } else {
        for (int die = 0; die <= keep.size; die++) more = keeps[more].one_more[faces[die] - 1];
      }
      keep.one_more[face - 1] = more;
      keeps[more].one_fewer[keeps[more].kinds++] = number;
    }
  }
}

static int face_of(uint32_t dice, int die) { return dice >> 3 * die & 7; }

static int keep_of(uint32_t dice, uint32_t held) {
  int keep = 0;
  for (int die = 0; die < DICE; die++)
    if (held >> die & 1) keep = keeps[keep].one_more[face_of(dice, die) - 1];
  return keep;
}

// A card, without its upper sum.
struct Card {
  uint32_t open;
  bool has_fifty;

  bool is_open(int category) const { return open >> category & 1; }
  bool can_arise() const { return !(has_fifty && is_open(YAHTZEE)); }
  Card after(int category, int points) const {
    return {open & ~(1u << category), has_fifty || (category == YAHTZEE && points)};
  }
};

// Visits each card that has an open category. A card comes after all the cards that it can lead to.
template <class Visit> static void for_each_card(Visit visit) {
  for (uint32_t open = 1; open <= ALL_OPEN; open++)
    for (Card card : {Card{open, false}, Card{open, true}})
      if (card.can_arise()) visit(card);
}

// Each different entry that the scorer allows somewhere.
static struct Entry {
  int category, points, bonus;
} entries[CATEGORIES * 64 * 2];
static int entry_count;

static int number_of(Entry entry) {
  static int numbers[CATEGORIES][64][2];  // plus one
  int &number = numbers[entry.category][entry.points][entry.bonus > 0];
  if (!number) entries[entry_count] = entry, number = ++entry_count;
  return number - 1;
}

// What the scorer says of one hand on one card.
struct Ruling {
  uint16_t allowed;  // a bit for each category
  uint16_t entry[CATEGORIES];
  bool automatic;
};

// Only five alike depend on the card. For a user's scorer, tabulable.py has proven this.
static Ruling ordinary[KEEPS], five_alike[ALL_OPEN + 1][2][SIDES];
static int most_points[CATEGORIES];

static Ruling &ruling_on(int hand, Card card) {
  if (keeps[hand].kinds > 1) return ordinary[hand];
  return five_alike[card.open][card.has_fifty][keeps[hand].faces[0] - 1];
}

// Returns whether the hand may go anywhere.
static bool ask_scorer(int hand, Card card) {
  uint32_t dice = 0;
  for (int die = 0; die < DICE; die++) dice |= keeps[hand].faces[die] << 3 * die;
  drive(top.p_dice, dice);
  drive(top.p_unfilled, card.open);
  drive(top.p_has__fifty, card.has_fifty);

  Ruling &ruling = ruling_on(hand, card);
  for (int category = 0; category < CATEGORIES; category++) {
    if (!card.is_open(category)) continue;
    drive(top.p_category, category);
    cycle([] {});
    if (!bits(top.p_allowed)) continue;
    ruling.allowed |= 1 << category;
    const int points = bits(top.p_points), bonus = bits(top.p_bonus) * YAHTZEE_BONUS;
    ruling.entry[category] = number_of({category, points, bonus});
    ruling.automatic = bits(top.p_automatic);
    most_points[category] = std::max(most_points[category], points);
  }
  return ruling.allowed;
}

// Returns whether every hand has a place on every card.
static bool tabulate_rules() {
  list_keeps();
  bool playable = true;
  for (int hand = FIRST_HAND; hand < KEEPS; hand++) {
    if (keeps[hand].kinds > 1) playable &= ask_scorer(hand, {ALL_OPEN, false});
    else for_each_card([&](Card card) { playable &= ask_scorer(hand, card); });
  }
  return playable;
}

// The most that these categories can add to the upper sum.
static int most_in_upper(uint32_t categories) {
  int sum = 0;
  for (int category = 0; category < UPPER; category++)
    if (categories >> category & 1) sum += most_points[category];
  return sum;
}
