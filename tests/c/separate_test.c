#include "check.h"
#include "parts.h"

/// The first two overlap by 1, and the third is far from both.
static const carom_circle layout[] = {{.x = 0, .r = 1}, {.x = 1, .r = 1}, {.x = 8.1, .r = 1}};

void test_separate(void) {
  const carom_circles circles = carom_view_circles(layout, 3);
  carom_vec2 at[3];
  carom_separation result;
  OK(carom_separate(&circles, NULL, at, &result));
  CHECK(result.separated && result.iterations > 0);
  CHECK(fabs(at[0].x + 0.5) < 0.05 && fabs(at[1].x - 1.5) < 0.05);
  IS_AT(at[2], 8.1, 0);

  carom_separate_options options;
  OK(carom_separate_defaults(&options, sizeof options));
  options.gap = 0.5;
  options.inside = &(carom_box){-1, -1.25, 20, 1.25};
  options.inside_circle = &(carom_circle){.r = 8};
  OK(carom_separate(&circles, &options, at, &result));
  CHECK(result.separated && at[0].x >= 0 && at[1].x - at[0].x > 2.4 && at[2].x <= 7);

  options.inside_circle = &(carom_circle){.r = 2};
  options.max_iterations = 5;
  OK(carom_separate(&circles, &options, at, &result));
  CHECK(!result.separated && result.iterations <= 5);

  at[0].x = 77;
  REFUSED(carom_separate(&circles, NULL, at, NULL), "out is null");
  REFUSED(carom_separate(&circles, NULL, NULL, &result), "positions is null");
  options.gap = -1;
  REFUSED(carom_separate(&circles, &options, at, &result), "gap is negative");
  CHECK(at[0].x == 77);
}
