
// The far end of the table game's serial line, 8N1 at DIVISOR clocks a bit.

// The bytes that are still to go to `rx`.
static struct Transmitter {
  uint8_t queue[1 << 16];
  uint16_t next, end;
  uint32_t clock;  // within the byte that is going out

  bool busy() const { return next != end; }

  // As on a real line, what does not fit is lost.
  void send(uint8_t byte) {
    if (uint16_t(end + 1) != next) queue[end++] = byte;
  }

  void send(const char *bytes) {
    while (*bytes) send(uint8_t(*bytes++));
  }

  // The line's level for one clock.
  bool level() {
    if (!busy()) return 1;
    const uint32_t frame = 1 << 9 | queue[next] << 1;  // the start bit is lowest
    const bool level = frame >> clock / DIVISOR & 1;
    if (++clock == 10 * DIVISOR) clock = 0, next++;
    return level;
  }
} transmitter;

// The bytes that have come from `tx`. One without its stop bit is 0xFF, which the game never sends.
static struct Receiver {
  uint8_t bytes[1 << 16];
  uint32_t count, frame;
  uint32_t clock;  // since the start bit; 0 between bytes

  void sample(bool level) {
    if (clock == 0 && level) return;
    if (clock++ % DIVISOR == DIVISOR / 2) frame = frame >> 1 | level << 9;
    if (clock < 10 * DIVISOR) return;
    clock = 0;
    const bool stop_bit = frame >> 9;
    if (count < sizeof bytes) bytes[count++] = stop_bit ? frame >> 1 : 0xFF;
  }
} receiver;
