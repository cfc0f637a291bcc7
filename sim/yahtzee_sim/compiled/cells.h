// Faster forms of four of CXXRTL's parts. The model lies in this namespace, and finds them first.

#include <cxxrtl/cxxrtl.h>

namespace cxxrtl_design {
using cxxrtl::value;

// Without virtual methods, only what is called gets compiled.
struct module {};
#define override __attribute__((internal_linkage))

// A truth table is a shift that keeps one bit. CXXRTL would shift the whole table to find it.
template <size_t Y, size_t A, size_t B>
CXXRTL_ALWAYS_INLINE value<Y> shift_uu(const value<A> &a, const value<B> &b) {
  if constexpr (Y == 1 && B <= 32) {
    uint32_t at = b.data[0], word = 0;
#pragma unroll  // to index the words would copy them all to the stack first
    for (size_t index = 0; index < a.chunks; index++)
      if (at / 32 == index) word = a.data[index];
    return value<1>{word >> at % 32 & 1};
  } else {
    return cxxrtl_yosys::shift_uu<Y>(a, b);
  }
}

// CXXRTL copies a register only if it has changed, and the branch costs more than the copy. Only a
// design with feedback needs to know of a change; hundreds of comparisons are slow to compile.
extern const bool has_feedback;
template <size_t N> struct wire : cxxrtl::wire<N> {
  using cxxrtl::wire<N>::wire;

  CXXRTL_ALWAYS_INLINE bool commit(cxxrtl::observer &) {
    bool changed = has_feedback && this->curr != this->next;
    this->curr = this->next;
    return changed;
  }
};

// CXXRTL queues a write on every clock, even one that enables no bit.
template <size_t N> struct memory : cxxrtl::memory<N> {
  using Queued = cxxrtl::memory<N>;
  using Queued::Queued;

  CXXRTL_ALWAYS_INLINE void update(size_t index, value<N> data, value<N> mask, int priority) {
    if (!mask.is_zero()) [[clang::noinline]] Queued::update(index, data, mask, priority);
  }

  CXXRTL_ALWAYS_INLINE bool commit(cxxrtl::observer &observer) {
    if (this->write_queue.empty()) return false;
    [[clang::noinline]] return Queued::commit(observer);
  }
};
}  // namespace cxxrtl_design
