/* The groups of rows. Each runs in an empty scratch folder, which is also HOME. */
#pragma once

void bench_bsp(void);
void bench_sight(void);
void bench_distances(void);
void bench_search(void);
void bench_bot(void);
void bench_jobs(void);
void bench_layouts(void);
void bench_formats(void);
void bench_nethack(void);
void bench_keys(void);
void bench_reviews(void);
void bench_runs(void);
void bench_saves(void);
void bench_shelves(void);
