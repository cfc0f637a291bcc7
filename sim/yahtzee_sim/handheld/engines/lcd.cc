
// The virtual LCD of lcd.py and the legs of base.py, inside the module. It follows runtime.cc.
//
//   advance(cycles)           run, with the LCD watching the pins
//   picture()                 the address of the last trusted picture: a word for each common
//   play(legs)                with the buffer at exchange(); see below
//   lcd_address(), lcd_size() the LCD's state, to be saved with the design's
//
// Python defines FRAME_CYCLES and THRESHOLD.

static struct Lcd {
  struct Pins { uint32_t com, com_oe, seg; } frame[FRAME_CYCLES];
  uint32_t picture[4], at;
  bool steady, differs, stale;

  // Returns whether this sample ends a frame that equals the one before.
  bool sample(Pins pins) {
    Pins &old = frame[at];
    differs |= old.com != pins.com || old.com_oe != pins.com_oe || old.seg != pins.seg;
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
      uint32_t released = 0, driven = 0, opposed[FRAME_CYCLES];
      for (Pins pins : frame) {
        if (pins.com_oe >> common & 1) opposed[driven++] = pins.seg ^ -(pins.com >> common & 1);
        else released++;
      }
      picture[common] = 0;
      for (int line = 0; line < 32; line++) {
        uint32_t full = 0;
        for (uint32_t i = 0; i < driven; i++) full += opposed[i] >> line & 1;
        bool lit = full + released / 4.0 > THRESHOLD * THRESHOLD * FRAME_CYCLES;
        picture[common] |= uint32_t(lit) << line;
      }
    }
  }
} lcd;

static bool watched_cycle() {
  bool steady;
  cycle([&] { steady = lcd.sample({bits(top.p_com), bits(top.p_com__oe), bits(top.p_seg)}); });
  return steady;
}

EXPORT(advance) void advance(uint32_t cycles) { while (cycles--) watched_cycle(); }
EXPORT(picture) uint32_t *picture() { return lcd.picture; }
EXPORT(lcd_address) void *lcd_address() { return &lcd; }
EXPORT(lcd_size) size_t lcd_size() { return sizeof lcd; }

enum Until : uint32_t { NEVER, LIT, DARK };
struct Leg { uint32_t cycles, buttons; Until until; uint32_t faces, reset; };

static bool reached(Until until, const uint32_t *prompts) {
  uint32_t any = 0, prompt = 0;
  for (int i = 0; i < 4; i++) any |= lcd.picture[i], prompt |= lcd.picture[i] & prompts[i];
  return prompt ? until == LIT : until == DARK || (until == LIT && !any);
}

// In: the prompts' segments as a picture, then the legs. Out, after those: each leg's picture.
// Returns twice the cycles that were run, plus 1 if the LCD is steady.
EXPORT(play) uint32_t play(uint32_t count) {
  const Leg *legs = reinterpret_cast<Leg *>(buffer + 4);
  uint32_t *out = buffer + 4 + 5 * count, cycles = 0;
  for (const Leg *leg = legs; leg < legs + count; leg++) {
    drive(top.p_buttons, leg->buttons);
    drive(top.p_faces, leg->faces);
    drive(top.p_rst, leg->reset);
    for (uint32_t left = leg->cycles; left--;) {
      cycles++;
      if (watched_cycle() && reached(leg->until, buffer)) break;
    }
    for (uint32_t word : lcd.picture) *out++ = word;
  }
  return 2 * cycles + lcd.steady;
}
