/* The baseline for the queens kernels: plain bitmask recursion, without symmetry. */
#define _POSIX_C_SOURCE 199309L

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint32_t all_columns;

static uint64_t count(uint32_t columns, uint32_t rising, uint32_t falling) {
  if (columns == all_columns) {
    return 1;
  }
  uint64_t total = 0;
  for (uint32_t open = all_columns & ~(columns | rising | falling); open; open &= open - 1) {
    uint32_t queen = open & -open;
    total += count(columns | queen, (rising | queen) << 1, (falling | queen) >> 1);
  }
  return total;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  char *rest = NULL;
  long n = argc == 2 ? strtol(argv[1], &rest, 10) : 0;
  if (n < 1 || n > 32 || *rest) {
    fputs("usage: queens N, with N from 1 to 32\n", stderr);
    return 2;
  }
  all_columns = UINT32_MAX >> (32 - n);
  double start = now();
  unsigned long long total = count(0, 0, 0);
  printf("%llu %.6f\n", total, now() - start);
  return 0;
}
