/*
 * An X is ink with a centre from which one arm runs into each quadrant, and little else. Nothing
 * here asks in what order or direction the arms were drawn, so ")(" and a retraced stroke pass too.
 */
#include "ink.h"

/* Distances are in a trace stretched to a square. */
enum {
    CROSS_MIN_SIDE = 300,    /* before the stretch */
    CROSS_MIN_ARM = 170,     /* shorter is a y or a T */
    CROSS_MAX_SLOPE = 5,     /* an arm steeper than this, or as much flatter, makes a + */
    CROSS_MIN_COSINE = 70,   /* in hundredths, of the bend between opposite arms */
    CROSS_MAX_BOW = 32,      /* in hundredths of a line's length */
    CROSS_MIN_JOIN = 510,    /* between joined tips; the loop of an l is narrower */
    CROSS_MIN_NOTCH = 10,    /* clear space, in hundredths of the gap between tips; a K has none */
    CROSS_REACH = 110,       /* how far ink may lie from its line */
    CROSS_HOOK_REACH = 330,  /* other ink must be a hook, this near a tip, */
    CROSS_HOOK_PERCENT = 18, /* and no more than this share of all */
    CROSS_ARMS = 4,
    CROSS_NO_JOIN = -1
};

/* A line that may bow. */
struct cross_line {
    struct ink_point from, middle, to;
};

struct cross {
    struct ink_point points[INK_MAX_POINTS];
    int count;
    struct ink_point centre;
    struct ink_point tips[CROSS_ARMS]; /* clockwise from the top left */
};

static struct ink_point cross_tip(const struct cross *cross, int arm)
{
    return cross->tips[arm % CROSS_ARMS];
}

static bool cross_is_by_segment(struct ink_point point, struct ink_point from, struct ink_point to)
{
    struct ink_point segment = ink_minus(to, from);
    int64_t along = ink_dot(ink_minus(point, from), segment);
    int64_t whole = ink_dot(segment, segment);
    if (along <= 0 || along >= whole)
        return ink_is_near(point, along <= 0 ? from : to, CROSS_REACH);
    return ink_is_near(point, ink_between(from, to, along, whole), CROSS_REACH);
}

/* The ink nearest to the place halfway between `a` and `b`, if there is any within `reach`. */
static const struct ink_point *cross_ink_between(const struct cross *cross, struct ink_point a,
                                                 struct ink_point b, int64_t reach)
{
    struct ink_point halfway = ink_between(a, b, 1, 2);
    const struct ink_point *nearest = NULL;
    int64_t least = reach * reach;
    for (int i = 0; i < cross->count; i++) {
        struct ink_point gap = ink_minus(cross->points[i], halfway);
        if (ink_dot(gap, gap) < least) {
            least = ink_dot(gap, gap);
            nearest = &cross->points[i];
        }
    }
    return nearest;
}

/* False unless ink runs all the way between the two points. */
static bool cross_find_line(const struct cross *cross, struct ink_point from, struct ink_point to,
                            struct cross_line *line)
{
    int64_t bow = ink_length(ink_minus(to, from)) * CROSS_MAX_BOW / 100;
    const struct ink_point *middle = cross_ink_between(cross, from, to, bow);
    if (!middle)
        return false;
    *line = (struct cross_line){from, *middle, to};
    return cross_ink_between(cross, from, *middle, CROSS_REACH) &&
           cross_ink_between(cross, *middle, to, CROSS_REACH);
}

/* A tip is the point that spans the largest rectangle with the centre. */
static void cross_find_tips(struct cross *cross)
{
    int64_t areas[CROSS_ARMS] = {0};
    for (int arm = 0; arm < CROSS_ARMS; arm++)
        cross->tips[arm] = cross->centre;
    for (int i = 0; i < cross->count; i++) {
        struct ink_point offset = ink_minus(cross->points[i], cross->centre);
        int arm = offset.y < 0 ? offset.x >= 0 : 2 + (offset.x < 0);
        int64_t area = ink_abs((int64_t)offset.x * offset.y);
        if (area > areas[arm]) {
            areas[arm] = area;
            cross->tips[arm] = cross->points[i];
        }
    }
}

/* Whether the arm is long enough, diagonal, and about in line with the one opposite. */
static bool cross_arm_is_shapely(const struct cross *cross, int arm)
{
    struct ink_point out = ink_minus(cross->tips[arm], cross->centre);
    struct ink_point in = ink_minus(cross->centre, cross_tip(cross, arm + 2));
    int64_t length = ink_length(out);
    return length >= CROSS_MIN_ARM && ink_abs(out.x) <= CROSS_MAX_SLOPE * ink_abs(out.y) &&
           ink_abs(out.y) <= CROSS_MAX_SLOPE * ink_abs(out.x) &&
           100 * ink_dot(in, out) >= CROSS_MIN_COSINE * length * ink_length(in);
}

/* Whether all ink lies on the lines, but for hooks at the tips. */
static bool cross_explains_ink(const struct cross *cross, const struct cross_line *lines, int count)
{
    int hooks = 0;
    for (int i = 0; i < cross->count; i++) {
        struct ink_point point = cross->points[i];
        bool on_line = false;
        bool by_tip = false;
        for (const struct cross_line *line = lines; line < lines + count; line++) {
            on_line = on_line || cross_is_by_segment(point, line->from, line->middle) ||
                      cross_is_by_segment(point, line->middle, line->to);
            by_tip = by_tip || ink_is_near(point, line->to, CROSS_HOOK_REACH);
        }
        if (!on_line && !by_tip)
            return false;
        hooks += !on_line;
    }
    return 100 * hooks <= CROSS_HOOK_PERCENT * cross->count;
}

/* A single stroke joins the two tips at which it neither starts nor ends. */
static int cross_find_join(const struct cross *cross)
{
    struct ink_point first = cross->points[0];
    struct ink_point last = cross->points[cross->count - 1];
    for (int arm = 0; arm < CROSS_ARMS; arm++) {
        struct ink_point a = cross_tip(cross, arm + 2);
        struct ink_point b = cross_tip(cross, arm + 3);
        if ((ink_is_near(first, a, CROSS_HOOK_REACH) && ink_is_near(last, b, CROSS_HOOK_REACH)) ||
            (ink_is_near(first, b, CROSS_HOOK_REACH) && ink_is_near(last, a, CROSS_HOOK_REACH)))
            return arm;
    }
    return CROSS_NO_JOIN;
}

static bool cross_fits(const struct cross *cross, int strokes)
{
    int join = strokes == 1 ? cross_find_join(cross) : CROSS_NO_JOIN;
    struct cross_line lines[CROSS_ARMS + 1];
    int count = 0;
    for (int arm = 0; arm < CROSS_ARMS; arm++) {
        struct ink_point tip = cross_tip(cross, arm);
        struct ink_point next = cross_tip(cross, arm + 1);
        int64_t gap = ink_length(ink_minus(next, tip));
        if (!cross_arm_is_shapely(cross, arm) ||
            !cross_find_line(cross, cross->centre, tip, &lines[count++]))
            return false;
        if (arm != join && cross_ink_between(cross, tip, next, gap * CROSS_MIN_NOTCH / 100))
            return false;
        if (arm == join && gap < CROSS_MIN_JOIN)
            return false;
        if (arm == join && cross_find_line(cross, tip, next, &lines[count]))
            count++;
    }
    return cross_explains_ink(cross, lines, count);
}

bool ttt_ink_is_cross(const struct ink_trace *trace)
{
    if (trace->width < CROSS_MIN_SIDE || trace->height < CROSS_MIN_SIDE)
        return false;

    struct cross cross = {.count = trace->count};
    for (int i = 0; i < cross.count; i++)
        cross.points[i] = (struct ink_point){trace->points[i].x * INK_SIZE / trace->width,
                                             trace->points[i].y * INK_SIZE / trace->height};
    for (int i = 0; i < cross.count; i++) {
        cross.centre = cross.points[i];
        cross_find_tips(&cross);
        if (cross_fits(&cross, trace->strokes))
            return true;
    }
    return false;
}
