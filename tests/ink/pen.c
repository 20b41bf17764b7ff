#include "pen.h"

#include <math.h>
#include <stdbool.h>

#define TURN 6.283185307179586

enum {
    MAX_CONTROLS = 64,
    CURVE_SAMPLES = 24,
    ARC_SAMPLES = 200
};

/* Shapes are drawn in a square from -1 to 1. */
struct spot {
    double x, y;
};

struct habits {
    double min_size, max_size; /* in the device's units */
    double sway;               /* slow drift from the intended line */
    double tremor;             /* noise on each point */
    double max_gap;            /* between reported points */
};

static const struct habits habits_of[DEVICES] = {
    [STYLUS] = {300, 5000, 0.04, 0.006, 0.12},
    [MOUSE] = {30, 200, 0.08, 0.012, 0.25},
    [FINGER] = {60, 300, 0.05, 0.025, 0.45},
};

struct pen {
    struct drawing *drawing;
    const struct habits *habits;
    uint64_t random;
    double size, width, slant, tilt, phase;
    struct spot last;
    double gap;
};

static double between(struct pen *pen, double low, double high)
{
    pen->random = pen->random * 6364136223846793005U + 1442695040888963407U;
    return low + (high - low) * (double)(pen->random >> 40) / (1 << 24);
}

static double around(struct pen *pen, double spread)
{
    return between(pen, -spread, spread);
}

static struct pen pick_up(struct drawing *drawing, enum device device, uint32_t seed)
{
    struct pen pen = {
        .drawing = drawing, .habits = &habits_of[device], .random = seed * 0x9E3779B97F4A7C15U};
    drawing->points = drawing->strokes = 0;
    pen.size = between(&pen, pen.habits->min_size, pen.habits->max_size);
    pen.width = between(&pen, 0.6, 1.3);
    pen.slant = around(&pen, 0.25);
    pen.tilt = around(&pen, 0.15);
    return pen;
}

static void start_stroke(struct pen *pen)
{
    pen->drawing->counts[pen->drawing->strokes++] = 0;
    pen->phase = between(pen, 0, TURN);
    pen->gap = 0;
}

/* The device reports only some of the places passed, but always one where the pen stops. */
static void pass(struct pen *pen, struct spot spot, bool stops)
{
    if (!stops && hypot(spot.x - pen->last.x, spot.y - pen->last.y) < pen->gap)
        return;
    pen->last = spot;
    pen->gap = between(pen, 0.01, pen->habits->max_gap);

    double x = spot.x + pen->habits->sway * sin(3 * spot.y + spot.x + pen->phase);
    double y = spot.y + pen->habits->sway * sin(3 * spot.x - spot.y + 2 * pen->phase);
    x = (x + around(pen, pen->habits->tremor)) * pen->width + y * pen->slant;
    y += around(pen, pen->habits->tremor);

    struct drawing *drawing = pen->drawing;
    int32_t *xy = &drawing->xy[2 * drawing->points++];
    xy[0] = (int32_t)lround((x * cos(pen->tilt) - y * sin(pen->tilt)) * pen->size / 2);
    xy[1] = (int32_t)lround((x * sin(pen->tilt) + y * cos(pen->tilt)) * pen->size / 2);
    drawing->counts[drawing->strokes - 1]++;
}

static struct spot mix(struct spot a, struct spot b, double t)
{
    return (struct spot){a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t};
}

/* A quadratic B-spline, drawn from either end. A doubled control point makes a corner. */
static void draw_curve(struct pen *pen, const struct spot *controls, int count)
{
    int step = around(pen, 1) < 0 ? -1 : 1;
    const struct spot *at = step < 0 ? controls + count - 1 : controls;
    start_stroke(pen);
    for (int i = 0; i < count; i++) {
        struct spot here = at[(ptrdiff_t)i * step];
        struct spot from = i > 0 ? mix(at[(ptrdiff_t)(i - 1) * step], here, 0.5) : here;
        struct spot to = i + 1 < count ? mix(here, at[(ptrdiff_t)(i + 1) * step], 0.5) : here;
        for (int sample = 0; sample <= CURVE_SAMPLES; sample++) {
            double t = (double)sample / CURVE_SAMPLES;
            bool stops = sample == CURVE_SAMPLES && hypot(to.x - here.x, to.y - here.y) < 1e-9;
            pass(pen, mix(mix(from, here, t), mix(here, to, t), t), stops);
        }
    }
}

void draw_outline(struct drawing *drawing, const char *outline, enum device device, uint32_t seed)
{
    struct pen pen = pick_up(drawing, device, seed);
    struct spot controls[MAX_CONTROLS];
    int count = 0;
    for (const char *c = outline; *c; c++) {
        if (*c == ';') {
            draw_curve(&pen, controls, count);
            count = 0;
        } else if (*c >= '0' && *c <= '9') {
            struct spot spot;
            spot.x = (*c++ - '0') / 4.5 - 1 + around(&pen, 0.08);
            spot.y = (*c - '0') / 4.5 - 1 + around(&pen, 0.08);
            controls[count++] = spot;
            if (c[1] == '!')
                controls[count++] = spot;
        }
    }
    draw_curve(&pen, controls, count);
}

void draw_oval(struct drawing *drawing, double turns, int arcs, enum device device, uint32_t seed)
{
    struct pen pen = pick_up(drawing, device, seed);
    double start = between(&pen, 0, TURN);
    double growth = around(&pen, 0.2);
    for (int arc = 0; arc < arcs; arc++) {
        bool reversed = around(&pen, 1) < 0;
        start_stroke(&pen);
        for (int i = 0; i <= ARC_SAMPLES; i++) {
            double done = (arc + (double)(reversed ? ARC_SAMPLES - i : i) / ARC_SAMPLES) / arcs;
            double angle = start + done * turns * TURN;
            double radius = 1 + growth * (done - 0.5);
            pass(&pen, (struct spot){radius * cos(angle), radius * sin(angle)}, i == ARC_SAMPLES);
        }
    }
}

void draw_scribble(struct drawing *drawing, enum device device, uint32_t seed)
{
    struct pen pen = pick_up(drawing, device, seed);
    for (int strokes = (int)between(&pen, 1, 4); strokes > 0; strokes--) {
        struct spot controls[MAX_CONTROLS];
        int count = (int)between(&pen, 4, 14);
        for (int i = 0; i < count; i++) {
            controls[i].x = around(&pen, 1);
            controls[i].y = around(&pen, 1);
        }
        draw_curve(&pen, controls, count);
    }
}
