
// The virtual LCD of lcd.py, and the stimuli and the loading of base.py, inside the module. It follows
// runtime.cc.
//
//   advance(cycles)   run, with the LCD watching the pins; the coach's thinking is not counted
//   picture()         the address of the last trusted picture: a word for each common
//   ready()           whether that shows a prompt, or is blank
//   play(stimuli)     with the buffer at exchange(); see below
//   load()            reset, and go on from the save on the `given` ports; 0 if it is refused
//
// Python defines LEAN, FRAME_CYCLES, LOAD_CYCLES, THRESHOLD, PROMPTS and REGISTERS(X).

static struct Lcd {
  struct Pins { uint32_t com, com_oe, seg; } frame[FRAME_CYCLES];
  uint32_t picture[4], at, differs;
  bool steady, stale;

  // Returns whether this sample ends a frame that equals the one before.
  bool sample(Pins pins) {
    Pins &old = frame[at];
    differs |= (old.com ^ pins.com) | (old.com_oe ^ pins.com_oe) | (old.seg ^ pins.seg);
    old = pins;
    if (++at < FRAME_CYCLES) return false;
    steady = !differs;
    if (steady && stale) measure();
    stale = differs;
    at = differs = 0;
    return steady;
  }

  // A released common puts half the supply across its segments, a driven one all or none.
  void measure() {
    for (int common = 0; common < 4; common++) {
      // For each n, the lines that have had the whole supply in n cycles or more.
      uint32_t released = 0, driven = 0, at_least[FRAME_CYCLES + 1] = {~0u};
      for (Pins pins : frame) {
        if (!(pins.com_oe >> common & 1)) {
          released++;
          continue;
        }
        const uint32_t opposed = pins.seg ^ -(pins.com >> common & 1);
        for (uint32_t n = ++driven; n; n--) at_least[n] |= at_least[n - 1] & opposed;
      }
      uint32_t needed = 0;
      while (needed + released / 4.0 <= THRESHOLD * THRESHOLD * FRAME_CYCLES) needed++;
      picture[common] = at_least[needed];
    }
  }
} lcd;

static Lcd::Pins pins_now() { return {bits(top.p_com), bits(top.p_com__oe), bits(top.p_seg)}; }

#if ONE_PASS && LEAN
// Most cycles do little. The game moves only on a step, and the pins repeat their last frame until a
// register that they depend on changes. So the model is compiled three more times: for the pins, for
// a step, and for any other cycle. From each copy, the compiler drops the logic that it does not need.
namespace cxxrtl_design {
struct Lean : TOP {
  static inline uint32_t unknown = FRAME_CYCLES;  // the coming cycles that may not repeat the frame
  static inline bool pins_moved = true;           // at the last clock edge
  static inline Lcd::Pins pins;

  void update_pins() {
    if (!unknown) {
      pins = lcd.frame[lcd.at];
      return;
    }
    unknown--;
    if (!pins_moved) return;
    drive(CLOCK, 0);
    LOCAL_OUTPUTS
#define AFTER(port)
#include "eval.h"
#undef AFTER
    pins = {::bits(p_com), ::bits(p_com__oe), ::bits(p_seg)};
  }

  // Gives up as soon as it finds that `is_step` is wrong.
  bool cycle(bool is_step) {
    drive(CLOCK_BEFORE, 0);
    drive(CLOCK, 1);
    drive(p_rst, 0);  // it is already, and now the compiler knows
    LOCAL_OUTPUTS
#define AFTER(port) if ((void *)&port == &p_step && bool(p_step) != is_step) return false;
#include "eval.h"
    auto &phase = REGISTER_OF_p_phase;
    bool changes = false;
#define X(name) changes |= (void *)&name != &phase && name.curr != name.next;
    FAN_IN_OF_p_com(X) FAN_IN_OF_p_com__oe(X) FAN_IN_OF_p_seg(X)
#undef X
    if (changes) unknown = FRAME_CYCLES;
    pins_moved = changes || phase.curr != phase.next;
    TOP::commit();
    return true;
  }
};
}  // namespace cxxrtl_design

// One cycle of the game. Returns whether it ends a steady frame.
static bool watched_cycle() {
  auto &lean = static_cast<cxxrtl_design::Lean &>(top);
  if (bits(top.p_rst)) {
    cycle([&] { lean.pins = pins_now(); });
    lean.unknown = FRAME_CYCLES;
    lean.pins_moved = true;
  } else {
    lean.update_pins();
    if (!lean.cycle(false)) lean.cycle(true);
  }
  return lcd.sample(lean.pins);
}
#else
// With a coach or a user's part, such copies would take longer to compile than they could save.
static bool watched_cycle() {
  bool thinking, steady;
  do {
    cycle([&] {
      thinking = bits(top.p_thinking);
      if (!thinking) steady = lcd.sample(pins_now());
    });
  } while (thinking);
  return steady;
}
#endif

static bool shows_any(std::initializer_list<uint32_t> segments) {
  uint32_t shown = 0, *word = lcd.picture;
  for (uint32_t mask : segments) shown |= *word++ & mask;
  return shown;
}

static bool prompting() { return shows_any({PROMPTS}); }
EXPORT(ready) bool ready() { return prompting() || !shows_any({~0u, ~0u, ~0u, ~0u}); }
EXPORT(picture) uint32_t *picture() { return lcd.picture; }

enum Until : uint32_t { NEVER, LIT, DARK };
struct Stimulus { uint32_t cycles, buttons; Until until; uint32_t faces, reset; };

// Returns the cycles that were run. Everything runs through here, so the model is inlined once.
[[clang::noinline]] static uint32_t run_until(uint32_t cycles, Until until) {
  for (uint32_t ran = 1; ran <= cycles; ran++)
    if (watched_cycle() && (until == LIT ? ready() : until == DARK && !prompting())) return ran;
  return cycles;
}

static uint32_t run_stimulus(const Stimulus &stimulus) {
  drive(top.p_buttons, stimulus.buttons);
  drive(top.p_faces, stimulus.faces);
  drive(top.p_rst, stimulus.reset);
  return run_until(stimulus.cycles, stimulus.until);
}

EXPORT(advance) void advance(uint32_t cycles) { run_until(cycles, NEVER); }

// In: the stimuli. Out, after those: each stimulus's picture.
// Returns twice the cycles that were run, plus 1 if the LCD is steady.
EXPORT(play) uint32_t play(uint32_t count) {
  const Stimulus *stimuli = reinterpret_cast<Stimulus *>(buffer);
  uint32_t *out = buffer + 5 * count, cycles = 0;
  for (const Stimulus *stimulus = stimuli; stimulus < stimuli + count; stimulus++) {
    cycles += run_stimulus(*stimulus);
    for (uint32_t word : lcd.picture) *out++ = word;
  }
  return 2 * cycles + lcd.steady;
}

EXPORT(load) bool load() {
  settle();
  if (!bits(top.p_possible)) return false;
  run_stimulus({.cycles = 1, .reset = true});
  settle();
#define X(name) force(top.REGISTER_OF_p_register____##name, bits(top.p_restored____##name));
  REGISTERS(X)
#undef X
  run_stimulus({.cycles = LOAD_CYCLES});
  return true;
}
