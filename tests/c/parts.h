#ifndef CAROM_TESTS_C_PARTS_H
#define CAROM_TESTS_C_PARTS_H

void test_defaults(void);
void test_pairs(void);
void test_searches(void);
void test_index(void);
void test_solids(void);
void test_curved(void);
void test_periodic(void);
void test_tracks(void);
void test_crowd(void);
void test_separate(void);
void test_world(void);
void test_world_forces(void);

#endif
