#include "bar.h"

#include "../widgets.h"
#include "../wording.h"

#define TICK_MS 100
#define SHORT_OF_TIME_MS 10000
#define MOST_DECLARED 12

struct _TurnBar {
    GtkBox parent;
    const Match *match;
    guint ticker;
    GtkLabel *task, *my_clock, *their_clock;
    GtkWidget *clocks, *choices, *answers;
};

G_DEFINE_TYPE(TurnBar, turn_bar, GTK_TYPE_BOX)

static guint flag_signal;

static void show_clock(GtkLabel *label, const Match *match, int mark)
{
    int ms = contest_time(match->contest, match->game, mark);
    gboolean running = contest_turn(match->contest, match->game) == mark;
    g_autofree char *markup = g_markup_printf_escaped(
        "<big><b>%s</b></big>  %s", describe_time(ms).text, player_label(match, mark));

    gtk_label_set_markup(label, markup);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"clock", running ? "running" : "stopped",
                                                ms < SHORT_OF_TIME_MS ? "short" : NULL, NULL});
}

static void show_clocks(const TurnBar *bar)
{
    show_clock(bar->my_clock, bar->match, bar->match->my_mark);
    show_clock(bar->their_clock, bar->match, other_mark(bar->match->my_mark));
}

static gboolean on_tick(void *data)
{
    TurnBar *bar = data;

    show_clocks(bar);
    if (contest_time_to_flag(bar->match->contest, bar->match->game) <= 0)
        g_signal_emit(bar, flag_signal, 0);
    return G_SOURCE_CONTINUE;
}

static struct phrase describe_step(const Match *match)
{
    const ttt_game *game = match->game;
    int turn = contest_turn(match->contest, game);
    struct phrase name = name_of_opening(game);

    if (match->request == TTT_REQUEST_DRAW)
        return make_phrase("%s offer%s a draw.", player_label(match, match->asker),
                           is_me(match, match->asker) ? "" : "s");
    if (match->request)
        return make_phrase("%s ask%s to take back a move.", player_label(match, match->asker),
                           is_me(match, match->asker) ? "" : "s");
    if (contest_step(match->contest, game) != TTT_STEP_OVER)
        return make_phrase("%s%s%s, as %s, must %s.", name.text, *name.text ? ". " : "",
                           player_label(match, turn), turn == TTT_X ? "Black" : "White",
                           describe_task(match->contest).text);
    return make_phrase("%s%s%s", describe_terms(match->contest->terms).text,
                       *name.text ? " · " : "", name.text);
}

static void show_choices(const TurnBar *bar, gboolean wanted)
{
    const Match *match = bar->match;

    for (GtkWidget *button = gtk_widget_get_first_child(bar->choices); button;
         button = gtk_widget_get_next_sibling(button)) {
        int action =
            g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));

        gtk_widget_set_visible(
            button, wanted && contest_action_error(match->contest, match->game, action) == TTT_OK);
    }
}

void turn_bar_show(TurnBar *bar, const Match *match)
{
    gboolean timed = is_timed(match->contest->terms.clock);
    gboolean asked = match->request && !is_me(match, match->asker);
    gboolean ticking = timed && !ttt_game_is_finished(match->game) && !match->interrupted;

    bar->match = match;
    gtk_widget_set_visible(GTK_WIDGET(bar), !is_casual(match->contest->terms) || match->request);
    label_say(bar->task, describe_step(match).text);
    show_choices(bar, match_is_my_turn(match) && !asked);
    gtk_widget_set_visible(bar->answers, asked);
    gtk_widget_set_visible(bar->clocks, timed);
    show_clocks(bar);

    if (!ticking)
        g_clear_handle_id(&bar->ticker, g_source_remove);
    else if (!bar->ticker)
        bar->ticker = g_timeout_add(TICK_MS, on_tick, bar);
}

static void add_choice(const TurnBar *bar, const char *label, int action)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(label);

    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.act");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", action);
    gtk_widget_set_focus_on_click(button, FALSE);
    if (action > TTT_ACTION_DECLARE)
        gtk_widget_add_css_class(button, "number");
    gtk_box_append(GTK_BOX(bar->choices), button);
}

static void turn_bar_dispose(GObject *object)
{
    g_clear_handle_id(&TURN_BAR(object)->ticker, g_source_remove);
    G_OBJECT_CLASS(turn_bar_parent_class)->dispose(object);
}

static void turn_bar_class_init(TurnBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = turn_bar_dispose;
    flag_signal = g_signal_new("flag-fell", turn_bar_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget, RESOURCE("bar.ui"));
    gtk_widget_class_bind_template_child(widget, TurnBar, task);
    gtk_widget_class_bind_template_child(widget, TurnBar, my_clock);
    gtk_widget_class_bind_template_child(widget, TurnBar, their_clock);
    gtk_widget_class_bind_template_child(widget, TurnBar, clocks);
    gtk_widget_class_bind_template_child(widget, TurnBar, choices);
    gtk_widget_class_bind_template_child(widget, TurnBar, answers);
}

static void turn_bar_init(TurnBar *bar)
{
    gtk_widget_init_template(GTK_WIDGET(bar));
    add_choice(bar, "_Keep", TTT_ACTION_KEEP);
    add_choice(bar, "_Swap", TTT_ACTION_SWAP);
    add_choice(bar, "_Extend", TTT_ACTION_EXTEND);
    add_choice(bar, "O_ffer", TTT_ACTION_OFFER);
    for (int number = 1; number <= MOST_DECLARED; number++)
        add_choice(bar, make_phrase("%s%d", number < 10 ? "_" : "", number).text,
                   TTT_ACTION_DECLARE + number);
}
