// Each line of input is the levels of the input pins, a number of samples, and the clocks from one
// to the next. The answer is the output pins at each sample.
#include <cstdio>

#include "Vboard.h"

int main() {
  Vboard board;
  for (unsigned samples, apart; scanf("%u %u %u", &board.inputs, &samples, &apart) == 3;) {
    while (samples--) {
      for (unsigned edge = 0; edge < 2 * apart; edge++) {
        board.crystal = !board.crystal;
        board.eval();
      }
      fwrite(&board.outputs, 8, 1, stdout);
    }
    fflush(stdout);
  }
}
