// The usual solution: a breadth-first search for each query. Build with -DSPOJ or -DUVA.

#include <array>
#include <iostream>
#include <queue>
#include <string>

struct Square {
    int file, rank;
};

static constexpr Square moves[] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static Square parse(const std::string &name)
{
    return {name[0] - 'a', name[1] - '1'};
}

static int search(Square from, Square to)
{
    // One more than the distance, so that 0 means unseen.
    std::array<std::array<int, 8>, 8> depth{};
    std::queue<Square> queue;
    depth[from.file][from.rank] = 1;
    queue.push(from);
    while (depth[to.file][to.rank] == 0) {
        const Square here = queue.front();
        queue.pop();
        for (const Square move : moves) {
            const int file = here.file + move.file, rank = here.rank + move.rank;
            if (file >= 0 && file < 8 && rank >= 0 && rank < 8 && depth[file][rank] == 0) {
                depth[file][rank] = depth[here.file][here.rank] + 1;
                queue.push({file, rank});
            }
        }
    }
    return depth[to.file][to.rank] - 1;
}

int main()
{
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    std::string from, to;
#ifdef SPOJ
    long count;
    std::cin >> count;
    while (count-- > 0 && std::cin >> from >> to) {
        std::cout << search(parse(from), parse(to)) << '\n';
    }
#else
    while (std::cin >> from >> to) {
        std::cout << "To get from " << from << " to " << to << " takes "
                  << search(parse(from), parse(to)) << " knight moves.\n";
    }
#endif
}
