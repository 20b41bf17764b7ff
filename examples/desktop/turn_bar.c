#include "turn_bar.h"

#include "status_text.h"
#include "widgets.h"

#define TICK_MS 100
#define SHORT_OF_TIME_MS 10000
#define MAX_DECLARED 12

struct _TurnBar {
    GtkBox parent;
    const Session *session;
    guint ticker;
    GtkLabel *task, *my_clock, *their_clock;
    GtkWidget *clocks, *choices, *answers;
};

G_DEFINE_TYPE(TurnBar, turn_bar, GTK_TYPE_BOX)

static guint flag_signal;

static void show_clock(GtkLabel *label, const Session *session, int mark)
{
    int ms = contest_time(session->contest, session->game, mark);
    gboolean running = contest_turn(session->contest, session->game) == mark;
    g_autofree char *markup = g_markup_printf_escaped(
        "<big><b>%s</b></big>  %s", describe_time(ms).text, player_label(session, mark));

    gtk_label_set_markup(label, markup);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"clock", running ? "running" : "stopped",
                                                ms < SHORT_OF_TIME_MS ? "short" : NULL, NULL});
}

static void show_clocks(const TurnBar *bar)
{
    show_clock(bar->my_clock, bar->session, bar->session->my_mark);
    show_clock(bar->their_clock, bar->session, other_mark(bar->session->my_mark));
}

static gboolean on_tick(void *data)
{
    TurnBar *bar = data;

    show_clocks(bar);
    if (contest_time_to_flag(bar->session->contest, bar->session->game) <= 0)
        g_signal_emit(bar, flag_signal, 0);
    return G_SOURCE_CONTINUE;
}

static struct phrase describe_turn(const Session *session)
{
    const ttt_game *game = session->game;
    int turn = contest_turn(session->contest, game);
    struct phrase name = name_of_opening(game);

    if (session->request == TTT_REQUEST_DRAW)
        return make_phrase("%s offer%s a draw.", player_label(session, session->asker),
                           is_me(session, session->asker) ? "" : "s");
    if (session->request)
        return make_phrase("%s ask%s to take back a move.", player_label(session, session->asker),
                           is_me(session, session->asker) ? "" : "s");
    if (contest_step(session->contest, game) != TTT_STEP_OVER)
        return make_phrase("%s%s%s, as %s, must %s.", name.text, *name.text ? ". " : "",
                           player_label(session, turn), turn == TTT_X ? "Black" : "White",
                           describe_task(session->contest).text);
    return make_phrase("%s%s%s", describe_terms(session->contest->terms).text,
                       *name.text ? " · " : "", name.text);
}

static void show_choices(const TurnBar *bar, gboolean wanted)
{
    const Session *session = bar->session;

    for (GtkWidget *button = gtk_widget_get_first_child(bar->choices); button;
         button = gtk_widget_get_next_sibling(button)) {
        int action =
            g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));

        gtk_widget_set_visible(
            button,
            wanted && contest_action_error(session->contest, session->game, action) == TTT_OK);
    }
}

void turn_bar_show(TurnBar *bar, const Session *session)
{
    gboolean timed = is_timed(session->contest->terms.clock);
    gboolean asked = session->request && !is_me(session, session->asker);
    gboolean ticking = timed && !ttt_game_is_finished(session->game) && !session->interrupted;

    bar->session = session;
    gtk_widget_set_visible(GTK_WIDGET(bar),
                           !is_casual(session->contest->terms) || session->request);
    set_label(bar->task, describe_turn(session).text);
    show_choices(bar, session_is_my_turn(session) && !asked);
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
    for (int number = 1; number <= MAX_DECLARED; number++)
        add_choice(bar, make_phrase("%s%d", number < 10 ? "_" : "", number).text,
                   TTT_ACTION_DECLARE + number);
}
