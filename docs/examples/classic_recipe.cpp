// The classic recipe in bare LibTorch, from top to bottom: play random games, learn the second
// player's winning moves with a 9-9-9 network, save it, load it, and ask it for a move.
// It uses nothing of noughts. To build it:
//
//   find_package(Torch REQUIRED)
//   add_executable(classic_recipe classic_recipe.cpp)
//   target_link_libraries(classic_recipe torch)
//   target_compile_features(classic_recipe PRIVATE cxx_std_17)

#include <torch/torch.h>

#include <algorithm>
#include <array>
#include <iostream>
#include <random>
#include <vector>

using Board = std::array<float, 9>;  // 0 empty, 1 the first player, 2 the second

bool has_won(const Board& board, float player) {
  constexpr std::array<std::array<int, 3>, 8> kLines{
      {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
  return std::any_of(kLines.begin(), kLines.end(), [&](const auto& line) {
    return board[line[0]] == player && board[line[1]] == player && board[line[2]] == player;
  });
}

// 1. The data: each board that a winning second player faced, and the move that it made.
std::pair<torch::Tensor, torch::Tensor> play_random_games(int games) {
  std::mt19937 random(1);
  std::vector<float> boards;
  std::vector<int64_t> moves;
  for (int game = 0; game < games; ++game) {
    std::array<int, 9> order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    std::shuffle(order.begin(), order.end(), random);
    const std::size_t kept = moves.size();
    Board board{};
    for (int turn = 0; turn < 9 && !has_won(board, 1) && !has_won(board, 2); ++turn) {
      if (turn % 2 == 1) {
        boards.insert(boards.end(), board.begin(), board.end());
        moves.push_back(order[turn]);
      }
      board[order[turn]] = turn % 2 == 0 ? 1 : 2;
    }
    if (!has_won(board, 2)) {  // Forget this game.
      boards.resize(9 * kept);
      moves.resize(kept);
    }
  }
  return {torch::tensor(boards).reshape({-1, 9}), torch::tensor(moves)};
}

// 2. The network. Registering the layers is what puts their weights in parameters().
struct Net : torch::nn::Module {
  torch::nn::Linear hidden = register_module("hidden", torch::nn::Linear(9, 9));
  torch::nn::Linear output = register_module("output", torch::nn::Linear(9, 9));

  Net() {
    torch::nn::init::uniform_(hidden->weight, -0.1, 0.1);
    torch::nn::init::ones_(hidden->bias);
    torch::nn::init::zeros_(output->weight);
    torch::nn::init::zeros_(output->bias);
  }

  // A score for each cell. The softmax is left to the loss, which computes it more exactly.
  torch::Tensor forward(const torch::Tensor& boards) { return output(hidden(boards).sigmoid()); }
};

int main() {
  torch::manual_seed(1);
  torch::set_num_threads(1);  // Tensors this small are not worth sharing out.
  const auto [boards, moves] = play_random_games(500);
  const auto net = std::make_shared<Net>();

  // 3. Training: stochastic gradient descent on shuffled batches of 200.
  torch::optim::SGD optimizer(net->parameters(), torch::optim::SGDOptions(0.05));
  for (int epoch = 0; epoch <= 5000; ++epoch) {
    if (epoch % 1000 == 0) {
      const torch::Tensor loss = torch::nn::functional::cross_entropy(net->forward(boards), moves);
      std::cout << "epoch " << epoch << ", loss " << loss.item<float>() << '\n';
    }
    if (epoch == 5000) break;
    for (const torch::Tensor& batch : torch::randperm(moves.size(0), torch::kLong).split(200)) {
      const torch::Tensor scores = net->forward(boards.index_select(0, batch));
      optimizer.zero_grad();
      torch::nn::functional::cross_entropy(scores, moves.index_select(0, batch)).backward();
      optimizer.step();
    }
  }

  // 4. Saving and loading. This stores the weights only, so the reader needs Net too.
  // model/torch/script_module.cpp shows how to store `forward` with them, as TorchScript.
  torch::save(net, "classic_weights.pt");
  auto loaded = std::make_shared<Net>();
  torch::load(loaded, "classic_weights.pt");

  // 5. A move: the likeliest of the free cells.
  const torch::NoGradGuard no_gradients;
  const torch::Tensor board = torch::tensor({1, 0, 2, 1, 0, 0, 0, 1, 2}, torch::kFloat);
  const torch::Tensor probabilities = loaded->forward(board).softmax(0) * (board == 0);
  std::cout << "move " << probabilities.argmax().item<int64_t>() << '\n';
}
