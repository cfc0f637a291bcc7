
// The table game with all that is plugged into it, for Python and the page alike. It follows
// runtime.cc, cable.cc and log.cc; machine.py defines the names in capitals.
//
//   power_up(seed)       with the LFSR's first state
//   new_match(seed)      the same, but the set-up will offer the last names
//   send(byte)           to the game's serial input
//   load(faces)          the dice of the next roll, as the harness's `faces`
//   advance(cycles)      let time pass
//   settle(cycles)       the same, but cut every wait short, and stop as soon as it is quiet;
//                        returns the cycles that were run
//   finish()             run ahead until the last keys have acted and their dice have landed
//   quiet()              whether all that was sent is answered, and nothing else will happen
//   cells()              the address of the screen: a word for each cell, in reading order
//   log_text(), log_length()
//   name_text()          the address of the letters of the name that is being written
//
// What came during the last advance() or settle():
//   answer_bytes(), answer_length()     from the serial output
//   sound_samples(), sound_length()     from the sound pin: floats from 0 to 1

// Each sample is the pin's mean over CLOCKS_A_SAMPLE.
static struct Speaker {
  float samples[1 << 14];
  uint32_t count, clock, high;

  void sample(bool level) {
    high += level;
    if (++clock < CLOCKS_A_SAMPLE) return;
    if (count < std::size(samples)) samples[count++] = float(high) / CLOCKS_A_SAMPLE;
    clock = high = 0;
  }
} speaker;

// The harness's outputs in the last clock.
static struct Seen {
  bool waiting, queued, cheering, landed, advised, quiet;
  uint32_t stalled;  // clocks spent waiting for a timer, with no key on its way
} seen;

static uint32_t screen[ROWS][COLUMNS];
static bool loaded;

__attribute__((noinline)) static void watched_cycle() {
  const bool typing = transmitter.busy();
  drive(top.p_rx, transmitter.level());
  cycle([&] {
    receiver.sample(bits(top.p_tx));
    speaker.sample(bits(top.p_sound));
    match_log.watch();
    if (bits(top.p_painting)) screen[bits(top.p_row)][bits(top.p_column)] = bits(top.p_cell);
    seen.waiting = bits(top.p_waiting);
    seen.queued = bits(top.p_queued);
    seen.cheering = bits(top.p_cheering);
    seen.landed = bits(top.p_landed);
    seen.advised = bits(top.p_advised);
    seen.quiet = bits(top.p_quiet) && !typing;
    seen.stalled = bits(top.p_timed) && !seen.queued && !typing ? seen.stalled + 1 : 0;
  });
  if (seen.landed && loaded) drive(top.p_faces, loaded = 0);
}

// Whether the game waits for a timer. A wait that a key has already cut short ends within 64 clocks.
static bool stalled() { return seen.stalled > 64 && !transmitter.busy(); }

// A key that the game's guard lets through.
static void send_scripted(const char *bytes) {
  transmitter.send(PREAMBLE);
  transmitter.send(bytes);
}

// Run until `done`, and end every wait for a timer with a key.
// Returns the cycles that were run.
template <class Done> static uint32_t hurry(uint32_t cycles, Done done) {
  uint32_t ran = 0;
  for (; ran < cycles && !done(); ran++) {
    if (stalled()) send_scripted(seen.cheering ? "\r" : IDLE_KEY);
    watched_cycle();
  }
  return ran;
}

EXPORT(power_up) void power_up(uint32_t seed) {
  drive(top.p_faces, 0);
  drive(top.p_seed, seed);
  drive(top.p_rst, 1);
  watched_cycle();
  drive(top.p_rst, 0);
  // That clock still showed the game as it was, perhaps in the middle of a byte.
  transmitter.next = transmitter.end = transmitter.clock = receiver.clock = loaded = 0;
  seen = {};
  match_log.clear();
}

EXPORT(new_match) void new_match(uint32_t seed) {
  char names[PLAYERS * NAME_LENGTH];
  for (uint32_t at = 0; at < sizeof names; at++)
    names[at] = match_log.letters[at / NAME_LENGTH][at % NAME_LENGTH];
  power_up(seed);
  for (uint32_t clock = 0; clock < 16 * sizeof names; clock++) watched_cycle();  // the game erases names
  for (uint32_t at = 0; at <= sizeof names; at++) {
    drive(top.p_given__at, at % sizeof names);
    drive(top.p_given__letter, at < sizeof names ? names[at] : 0);
    watched_cycle();
  }
}

EXPORT(send) void send(uint32_t byte) { transmitter.send(uint8_t(byte)); }

EXPORT(load) void load(uint32_t faces) {
  drive(top.p_faces, faces);
  loaded = true;
}

EXPORT(quiet) bool quiet() { return seen.quiet && !transmitter.busy(); }

EXPORT(advance) void advance(uint32_t cycles) {
  receiver.count = speaker.count = 0;
  while (cycles--) watched_cycle();
}

// A second is long enough for a key and the tumble that follows it.
EXPORT(finish) void finish() { advance(quiet() ? 0 : CLOCK_HZ); }

EXPORT(settle) uint32_t settle(uint32_t cycles) {
  receiver.count = speaker.count = 0;
  return hurry(cycles, quiet);
}

EXPORT(cells) void *cells() { return screen; }
EXPORT(answer_bytes) void *answer_bytes() { return receiver.bytes; }
EXPORT(answer_length) uint32_t answer_length() { return receiver.count; }
EXPORT(sound_samples) void *sound_samples() { return speaker.samples; }
EXPORT(sound_length) uint32_t sound_length() { return speaker.count; }
EXPORT(name_text) void *name_text() { return match_log.letters[bits(top.p_player)]; }
EXPORT(log_text) void *log_text() { return match_log.text; }
EXPORT(log_length) uint32_t log_length() { return match_log.certain; }
