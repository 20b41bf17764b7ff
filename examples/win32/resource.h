#ifndef WIN32_RESOURCE_H
#define WIN32_RESOURCE_H

#define IDR_MAIN 1 /* the menu and its shortcuts */

#define IDM_USER_STARTS 100
#define IDM_COMPUTER_STARTS 101
#define IDM_EXIT 102

/* In the order of `levels` in main.c. */
#define IDM_EASY 110
#define IDM_MEDIUM 111
#define IDM_HARD 112
#define IDM_BEST 113

/* In the order of `variants` in main.c. */
#define IDM_CLASSIC 120
#define IDM_MISERE 121
#define IDM_VANISHING 122
#define IDM_ULTIMATE 123

#endif
