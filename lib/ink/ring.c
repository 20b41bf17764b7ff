/*
 * An O is a path most of which follows an ellipse, nearly or more than once round. What is left at
 * its ends, a lead-in or an overshoot, must stay near the ellipse and not double back.
 */
#include "ink.h"

/* Distances and angles are in a plane where the ellipse is a circle of radius RING_UNIT. */
enum {
    RING_UNIT = 1000,
    RING_GAP_COSINE = 42,    /* in hundredths: 65 degrees; a C is more open */
    RING_TRIM_COSINE = 8,    /* added for each trim, since an open ring with a tail is a G */
    RING_FLAT_LENGTH = 1600, /* a straight side this long belongs to a D or a square */
    RING_FLAT_PERCENT = 98,  /* its chord against its length */
    RING_MAX_WOBBLE = 68,    /* the mean distance from the circle; a square's is 90 */
    RING_MAX_BULGE = 260,    /* the greatest */
    RING_MIN_TAIL = 300,     /* how near the centre an end may come; an e comes nearer */
    RING_MAX_TAIL = 1750,    /* and how far it may go; a 6 goes further */
    RING_MAX_BACKWARD = 550, /* an a or a G turns back for longer */
    RING_MIN_SPREAD = 70,    /* in the trace: half the least radius; below it lies a flat loop */
    RING_TRIMS = 6,          /* the two ends together may be this many */
    RING_TRIM_PARTS = 20     /* of these parts of the path */
};

struct ring_path {
    const struct ink_point *points;
    int count;
};

/* The shear and the two scales that make an ellipse a circle. */
struct ring_ellipse {
    struct ink_point centre;
    int64_t xx, xy; /* second moments */
    int64_t spread_x, spread_y;
};

/* Twice the area that the closed path encloses; the sign tells which way it runs. */
static int64_t ring_area(struct ring_path path)
{
    int64_t area = 0;
    for (int i = 0; i < path.count; i++)
        area += ink_cross(path.points[i], path.points[(i + 1) % path.count]);
    return area;
}

/* Chains the strokes, each turned to run the same way round, into `points`. */
static struct ring_path ring_chain(const struct ink_trace *trace, struct ink_point *points)
{
    for (int stroke = 0; stroke < trace->strokes; stroke++) {
        int start = trace->starts[stroke];
        struct ring_path arc = {trace->points + start, trace->starts[stroke + 1] - start};
        bool reversed = ring_area(arc) < 0;
        for (int i = 0; i < arc.count; i++)
            points[start + i] = arc.points[reversed ? arc.count - 1 - i : i];
    }
    return (struct ring_path){points, trace->count};
}

/* Finds the ellipse with the same moments as the area inside the path, by Green's theorem. */
static bool ring_fit(struct ring_path path, struct ring_ellipse *ellipse)
{
    int64_t area = ring_area(path);
    if (area < INK_SIZE * INK_SIZE / 10)
        return false;

    int64_t x = 0, y = 0, xx = 0, xy = 0, yy = 0;
    for (int i = 0; i < path.count; i++) {
        struct ink_point a = path.points[i];
        struct ink_point b = path.points[(i + 1) % path.count];
        int64_t weight = ink_cross(a, b);
        x += weight * (a.x + b.x);
        y += weight * (a.y + b.y);
        xx += weight * (a.x * a.x + a.x * b.x + b.x * b.x);
        yy += weight * (a.y * a.y + a.y * b.y + b.y * b.y);
        xy += weight * (a.x * (2 * a.y + b.y) + b.x * (a.y + 2 * b.y));
    }
    x /= 3 * area;
    y /= 3 * area;
    xx = xx / (6 * area) - x * x;
    yy = yy / (6 * area) - y * y;
    xy = xy / (12 * area) - x * y;
    if (xx <= 0)
        return false;

    *ellipse = (struct ring_ellipse){
        {(int32_t)x, (int32_t)y}, xx, xy, ink_sqrt(xx), ink_sqrt(yy - xy * xy / xx)};
    return ellipse->spread_x >= RING_MIN_SPREAD && ellipse->spread_y >= RING_MIN_SPREAD;
}

/* A disc's radius is twice its standard deviation. */
static struct ink_point ring_round(const struct ring_ellipse *ellipse, struct ink_point point)
{
    struct ink_point offset = ink_minus(point, ellipse->centre);
    int64_t upright = offset.y - offset.x * ellipse->xy / ellipse->xx;
    return (struct ink_point){(int32_t)((int64_t)offset.x * RING_UNIT / (2 * ellipse->spread_x)),
                              (int32_t)(upright * RING_UNIT / (2 * ellipse->spread_y))};
}

/* Whether the path keeps close to the circle. */
static bool ring_is_round(struct ring_path ring)
{
    int64_t wobble = 0;
    for (int i = 0; i < ring.count; i++) {
        int64_t off = ink_abs(ink_length(ring.points[i]) - RING_UNIT);
        if (off > RING_MAX_BULGE)
            return false;
        wobble += off;
    }
    return wobble <= (int64_t)RING_MAX_WOBBLE * ring.count;
}

/* Whether every point has another ahead of it, within the angle that has this cosine. */
static bool ring_is_closed(struct ring_path ring, int64_t cosine)
{
    int64_t sine = ink_sqrt((100 - cosine) * (100 + cosine));
    for (int i = 0; i < ring.count; i++) {
        bool followed = false;
        for (int j = 1; j < ring.count && !followed; j++) {
            struct ink_point other = ring.points[(i + j) % ring.count];
            int64_t ahead = ink_cross(ring.points[i], other);
            followed = ahead > 0 && ahead * cosine <= ink_dot(ring.points[i], other) * sine;
        }
        if (!followed)
            return false;
    }
    return true;
}

/* Whether some long stretch is hardly longer than its chord. */
static bool ring_has_flat_side(struct ring_path ring)
{
    for (int i = 0; i < ring.count; i++) {
        int64_t travelled = 0;
        for (int j = i + 1; j < ring.count && travelled < RING_FLAT_LENGTH; j++) {
            int32_t step = ink_length(ink_minus(ring.points[j], ring.points[j - 1]));
            if (step > RING_UNIT / 2)
                break; /* the pen was lifted */
            travelled += step;
            if (travelled >= RING_FLAT_LENGTH &&
                !ink_is_near(ring.points[i], ring.points[j], travelled * RING_FLAT_PERCENT / 100))
                return true;
        }
    }
    return false;
}

/* Whether each stroke, ends included, stays by the circle and keeps going round it. */
static bool ring_is_orbit(const struct ink_trace *trace, const struct ink_point *points)
{
    int64_t backward = 0;
    for (int stroke = 0; stroke < trace->strokes; stroke++) {
        for (int i = trace->starts[stroke] + 1; i < trace->starts[stroke + 1]; i++) {
            int64_t radius = ink_length(points[i]);
            if (radius < RING_MIN_TAIL || radius > RING_MAX_TAIL)
                return false;
            int64_t onward = ink_cross(points[i - 1], points[i]) / radius;
            backward -= onward < 0 ? onward : 0;
        }
    }
    return backward <= RING_MAX_BACKWARD;
}

/* Whether the path is a ring once so many parts are trimmed from its head and its tail. */
static bool ring_fits(const struct ink_trace *trace, struct ring_path path, int head, int tail)
{
    int first = path.count * head / RING_TRIM_PARTS;
    int last = path.count * tail / RING_TRIM_PARTS;
    int count = path.count - first - last;
    /* Trimming away most of a stroke would make an O of a Q. */
    if (2 * first > trace->starts[1] || 2 * last > path.count - trace->starts[trace->strokes - 1])
        return false;

    struct ring_ellipse ellipse;
    if (!ring_fit((struct ring_path){path.points + first, count}, &ellipse))
        return false;
    struct ink_point rounded[INK_MAX_POINTS] = {{0}};
    for (int i = 0; i < path.count; i++)
        rounded[i] = ring_round(&ellipse, path.points[i]);

    struct ring_path ring = {rounded + first, count};
    return ring_is_round(ring) && ring_is_orbit(trace, rounded) &&
           ring_is_closed(ring, RING_GAP_COSINE + RING_TRIM_COSINE * (head + tail)) &&
           !ring_has_flat_side(ring);
}

bool ttt_ink_is_ring(const struct ink_trace *trace)
{
    struct ink_point points[INK_MAX_POINTS] = {{0}};
    struct ring_path path = ring_chain(trace, points);
    for (int head = 0; head <= RING_TRIMS; head++)
        for (int tail = 0; head + tail <= RING_TRIMS; tail++)
            if (ring_fits(trace, path, head, tail))
                return true;
    return false;
}
