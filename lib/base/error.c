#include <ttt.h>

const char *ttt_strerror(int error)
{
    switch (error) {
    case TTT_E_ARGUMENT:
        return "invalid argument";
    case TTT_E_MEMORY:
        return "out of memory";
    case TTT_E_BUFFER:
        return "the list does not fit the array";
    case TTT_E_UNSUPPORTED:
        return "not supported";
    case TTT_E_LIMIT:
        return "a limit is exceeded";
    case TTT_E_STATE:
        return "not possible now";
    case TTT_E_NOT_STARTED:
        return "the game has not started";
    case TTT_E_FINISHED:
        return "the game is over";
    case TTT_E_TURN:
        return "it is the other side's turn";
    case TTT_E_OFF_BOARD:
        return "the cell is off the board";
    case TTT_E_OCCUPIED:
        return "the cell is occupied";
    case TTT_E_OVERLINE:
        return "an overline is forbidden";
    case TTT_E_DOUBLE_FOUR:
        return "a double four is forbidden";
    case TTT_E_DOUBLE_THREE:
        return "a double three is forbidden";
    case TTT_E_SYNTAX:
        return "the text cannot be read";
    case TTT_E_FLOATING:
        return "a stone cannot float above an empty cell";
    case TTT_E_STEP:
        return "the opening rule asks for another kind of action";
    case TTT_E_REGION:
        return "the opening rule wants this stone in another part of the board";
    case TTT_E_SYMMETRIC:
        return "that move, or one symmetric to it, is offered already";
    case TTT_E_NOT_OFFERED:
        return "that move is not among the offers";
    case TTT_E_CHARSET:
        return "the text is in another charset";
    case TTT_E_ASSUMED:
        return "the text's charset is only assumed";
    case TTT_E_FROM_ZERO:
        return "the columns count from 0";
    case TTT_E_LOSS:
        return "something that the file holds would be lost";
    case TTT_E_WRONG_BOARD:
        return "the move belongs in another small board";
    default:
        return error < 0 ? "unknown error" : "no error";
    }
}
