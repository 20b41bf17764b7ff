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

static guint tick_signal;

static void show_clock(GtkLabel *label, const Session *session, int seat)
{
    int ms = ttt_match_info(session->match, seat, TTT_MATCH_TURN_LEFT_MS);
    gboolean running = ttt_match_actor(session->match) == seat;
    g_autofree char *markup = g_markup_printf_escaped(
        "<big><b>%s</b></big>  %s", describe_time(ms).text, player_label(session, seat));

    gtk_label_set_markup(label, markup);
    gtk_widget_set_css_classes(GTK_WIDGET(label),
                               (const char *[]){"clock", running ? "running" : "stopped",
                                                ms < SHORT_OF_TIME_MS ? "short" : NULL, NULL});
}

static void show_clocks(const TurnBar *bar)
{
    show_clock(bar->my_clock, bar->session, bar->session->my_seat);
    show_clock(bar->their_clock, bar->session, !bar->session->my_seat);
}

static gboolean on_tick(void *bar)
{
    g_signal_emit(bar, tick_signal, 0);
    show_clocks(bar);
    return G_SOURCE_CONTINUE;
}

static struct phrase describe_turn(const Session *session)
{
    const ttt_match *match = session->match;
    int asker = session_asker(session);
    struct phrase name = name_of_opening(session->game);

    if (asker >= 0 && ttt_match_info(match, asker, TTT_MATCH_REQUEST) == TTT_REQUEST_DRAW)
        return make_phrase("%s offer%s a draw.", player_label(session, asker),
                           is_me(session, asker) ? "" : "s");
    if (asker >= 0)
        return make_phrase("%s ask%s to take back a move.", player_label(session, asker),
                           is_me(session, asker) ? "" : "s");
    if (step_of(match) != TTT_STEP_OVER)
        return make_phrase("%s%s%s, as %s, must %s.", name.text, *name.text ? ". " : "",
                           player_label(session, ttt_match_actor(match)),
                           mark_to_act(match) == TTT_X ? "Black" : "White",
                           describe_step(match).text);
    return make_phrase("%s%s%s", describe_terms(terms_of(match)).text, *name.text ? " · " : "",
                       name.text);
}

static void show_choices(const TurnBar *bar, gboolean wanted)
{
    const ttt_match *match = bar->session->match;

    for (GtkWidget *button = gtk_widget_get_first_child(bar->choices); button;
         button = gtk_widget_get_next_sibling(button)) {
        int action =
            g_variant_get_int32(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)));

        gtk_widget_set_visible(
            button,
            wanted && ttt_match_action_error(match, ttt_match_actor(match), action) == TTT_OK);
    }
}

void turn_bar_show(TurnBar *bar, const Session *session)
{
    struct terms terms = terms_of(session->match);
    int asker = session_asker(session);
    gboolean asked = asker >= 0 && !is_me(session, asker);

    bar->session = session;
    gtk_widget_set_visible(GTK_WIDGET(bar), !is_casual(terms) || asker >= 0);
    set_label(bar->task, describe_turn(session).text);
    show_choices(bar, session_is_my_turn(session) && !asked);
    gtk_widget_set_visible(bar->answers, asked);
    gtk_widget_set_visible(bar->clocks, is_timed(terms.clock));
    show_clocks(bar);

    if (!is_timed(terms.clock) || !session_is_playing(session))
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
    tick_signal = g_signal_new("tick", turn_bar_get_type(), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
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
