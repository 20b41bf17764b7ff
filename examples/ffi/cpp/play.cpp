/*
 * libttt from C++: handles that destroy themselves, and errors that throw.
 *
 *     c++ -std=c++17 play.cpp $(pkg-config --cflags --libs ttt) -o play && ./play
 */
#include <array>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include <ttt.h>

namespace
{

int check(int result)
{
    if (result < 0)
        throw std::runtime_error(ttt_strerror(result));
    return result;
}

template <typename T> using Handle = std::unique_ptr<T, void (*)(T *)>;

template <typename T> Handle<T> own(T *created, void (*destroy)(T *))
{
    if (!created)
        throw std::bad_alloc();
    return {created, destroy};
}

class Game
{
  public:
    Game()
    {
        check(ttt_game_start(handle.get(), TTT_X));
    }

    void move(int cell)
    {
        check(ttt_game_move(handle.get(), cell));
    }

    std::string name(int cell) const
    {
        std::array<char, 8> text{};
        check(ttt_game_cell_name(get(), cell, text.data(), text.size()));
        return text.data();
    }

    std::vector<int32_t> winning_line() const
    {
        std::vector<int32_t> cells(TTT_MAX_SIDE);
        cells.resize(check(ttt_game_winning_line(get(), 0, cells.data(), cells.size())));
        return cells;
    }

    /* For the rest of the C interface. */
    const ttt_game *get() const
    {
        return handle.get();
    }

  private:
    Handle<ttt_game> handle = own(ttt_game_create(), ttt_game_destroy);
};

class Engine
{
  public:
    Engine(int level, int64_t seed)
    {
        check(ttt_engine_set(handle.get(), TTT_OPT_LEVEL, level));
        check(ttt_engine_set(handle.get(), TTT_OPT_SEED, seed));
    }

    int choose(const Game &game)
    {
        return check(ttt_engine_choose(handle.get(), game.get()));
    }

  private:
    Handle<ttt_engine> handle = own(ttt_engine_create(), ttt_engine_destroy);
};

void play()
{
    constexpr int64_t seed = 5'000'000'000;
    Game game;
    Engine best(TTT_LEVEL_BEST, seed);
    Engine easy(TTT_LEVEL_EASY, seed);

    while (!ttt_game_is_finished(game.get())) {
        bool x_to_move = ttt_game_turn(game.get()) == TTT_X;
        int cell = (x_to_move ? best : easy).choose(game);
        game.move(cell);
        std::cout << (x_to_move ? "X " : "O ") << game.name(cell) << '\n';
    }

    constexpr std::array results{"Drawn", "X wins", "O wins"};
    std::cout << results.at(ttt_game_winner(game.get()));
    for (int cell : game.winning_line())
        std::cout << ' ' << game.name(cell);
    std::cout << '\n';

    try {
        game.move(0);
    } catch (const std::runtime_error &error) {
        std::cout << "One more move: " << error.what() << '\n';
    }
}

} // namespace

int main()
{
    try {
        play();
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
