// The WebAssembly module around a design. It imports nothing.
//
//   init()                    once, before anything else
//   set(port, value)          ports are numbered as in Build.ports
//   get(port)
//   run(cycles, drives, watches, stop)     with the buffer at exchange(); see below
//
// design.h holds the CXXRTL model, with the macros TOP, CLOCK, CLOCK_BEFORE, ONE_PASS,
// INPUTS(X) and PORTS(X), and REGISTER_OF_p_name for each output that shows a whole register.
//
// An extension may compile the model once more, with less to compute. eval.h holds the statements
// of TOP::eval, with a call of AFTER(p_name) where each output has become known. LOCAL_OUTPUTS
// declares those outputs as local variables, so that the compiler drops all that nothing reads.
// FAN_IN_OF_p_name(X) lists the registers that such an output depends on.

#include "design.h"

#define EXPORT(name) extern "C" __attribute__((export_name(#name)))

// Linking libc++ would take over a minute. This is all that CXXRTL needs of it: memories are
// allocated once, and their write queues stop growing after a few cycles.
extern "C" char __heap_base;
static char *heap = &__heap_base;
void *operator new(size_t size) {
  char *block = heap;
  heap += (size + 15) & ~15;
  while (uintptr_t(heap) > __builtin_wasm_memory_size(0) << 16)
    if (__builtin_wasm_memory_grow(0, 1) == SIZE_MAX) __builtin_trap();
  return block;
}
void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *) noexcept {}
void operator delete(void *, size_t) noexcept {}
void operator delete[](void *) noexcept {}
void operator delete[](void *, size_t) noexcept {}
extern "C" int __cxa_atexit(void (*)(void *), void *, void *) { return 0; }
void std::__libcpp_verbose_abort(const char *, ...) noexcept { __builtin_trap(); }
extern "C" void __wasm_call_ctors();

const bool cxxrtl_design::has_feedback = !ONE_PASS;
static cxxrtl_design::TOP top;

template <size_t N> uint32_t &bits(cxxrtl::value<N> &port) { return port.data[0]; }
template <size_t N> uint32_t &bits(cxxrtl::wire<N> &port) { return port.curr.data[0]; }
template <size_t N> void drive(cxxrtl::value<N> &port, uint32_t to) { port.data[0] = to; }
template <size_t N> void drive(cxxrtl::wire<N> &port, uint32_t to) { port.next.data[0] = to; }
template <size_t N> void force(cxxrtl::wire<N> &flip_flops, uint32_t to) {
  flip_flops.curr.data[0] = flip_flops.next.data[0] = to;
}

static uint32_t peek(uint32_t port) {
#define X(index, member) case index: return bits(top.member);
  switch (port) { PORTS(X) }
#undef X
  return 0;
}

// The model is compiled once, and not again at each call: that would double the time of a build.
static bool evaluate() { [[clang::noinline]] return top.eval(); }
// Returns whether the design may not have settled yet.
[[clang::noinline]] static bool commit() { return top.commit() && !ONE_PASS; }

static void step() {
  for (bool converged = evaluate(); commit() && !converged;) converged = evaluate();
}

// Bring the outputs up to date with the inputs, without a clock.
static void settle() {
  drive(top.CLOCK, 0);
  step();
}

// One clock cycle. `look` sees the ports as they are just before the rising edge.
template <class Look> static inline void cycle(Look look) {
#if ONE_PASS
  // Without feedback between wires, one evaluation finds both the outputs and the next state.
  // Saying that the clock was low saves evaluating its falling edge.
  drive(top.CLOCK_BEFORE, 0);
  drive(top.CLOCK, 1);
  evaluate();
  look();
  commit();
#else
  settle();
  look();
  drive(top.CLOCK, 1);
  step();
#endif
}

EXPORT(init) void init() { __wasm_call_ctors(); }

EXPORT(set) void set(uint32_t port, uint32_t value) {
#define X(index, member) case index: drive(top.member, value); break;
  switch (port) { INPUTS(X) }
#undef X
}

EXPORT(get) uint32_t get(uint32_t port) {
  settle();
  return peek(port);
}

static uint32_t buffer[1 << 16];
EXPORT(exchange) uint32_t *exchange() { return buffer; }

// In: `drives` rows of (cycle, port, value) in order, then `watches` ports.
// Out, after those: the cycles that were run, then a row of (cycle, values...) for the first
// cycle and for each change. Returns the number of rows. It ends early when the buffer is full,
// or at the first change if `stop`.
EXPORT(run) uint32_t run(uint32_t cycles, uint32_t drives, uint32_t watches, bool stop) {
  uint32_t *next = buffer, *const watched = buffer + 3 * drives, *row = watched + watches + 1;
  uint32_t now = 0, rows = 0;
  for (bool done = false; now < cycles && !done; now++) {
    for (; next < watched && next[0] == now; next += 3) set(next[1], next[2]);
    cycle([&] {
      bool changed = watches && !rows;
      for (uint32_t i = 0; i < watches; i++) {
        row[1 + i] = peek(watched[i]);
        changed |= row[1 + i] != (row - watches)[i];
      }
      if (!changed) return;
      row[0] = now;
      row += 1 + watches;
      done = (rows++ && stop) || row + 1 + watches > std::end(buffer);
    });
  }
  watched[watches] = now;
  return rows;
}
