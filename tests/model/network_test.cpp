#include <cmath>
#include <tuple>

#include "game/text/board_parser.hpp"
#include "model/forward_pass.hpp"
#include "model/model_file.hpp"
#include "model/network_json.hpp"
#include "support/json.hpp"
#include "tests/scratch.hpp"
#include "train/initial_weights.hpp"

namespace noughts {
namespace {

Position position_of(const char* board, const KInARow& rules = {}) {
  return parse_board(rules, board).board.position;
}

Network random_network() {
  Network network = kRetrograde.blank_network(KInARow());
  Random random(1);
  draw_weights(network, Init::kNormal, random);
  return network;
}

TEST(Network, NineNineNineHas180Parameters) { EXPECT_EQ(random_network().parameters(), 180); }

TEST(ForwardPass, MatchesASumWorkedOutByHand) {
  Network network;
  network.set_hidden({1});
  network.layers[0].weights = {0.5, 0, 0, 0, -1, 0, 0, 0, 0};
  network.layers[0].biases = {
      1.5};  // With X on 0 and O on 4: 1.5 + 0.5 * 1 - 1 * 2 = 0, so the unit is 1/2.
  network.layers[1].weights[8] = 2 * std::log(4.0F);  // Cell 8 gets 4 shares, six others 1 each.
  const std::vector<float> shares = ForwardPass(network).probabilities(position_of("x...o...."));
  EXPECT_THAT(shares, testing::Pointwise(testing::FloatNear(1e-6),
                                         {0.0, 0.1, 0.1, 0.1, 0.0, 0.1, 0.1, 0.1, 0.4}));
}

TEST(Encoder, TheOrientationHasTheSmallestKeyAndIsTheFirstOnATie) {
  const KInARow rules;
  for (const Encoding encoding : {Encoding::kRaw, Encoding::kSigned}) {
    const Encoder encoder(rules, encoding, true);
    for (const auto& [position, side] : live_turns(rules)) {
      std::vector<double> keys(8);
      for (int turn = 0; turn < 8; ++turn) {
        std::array<float, 9> cells{};
        encoder.encode(encoder.symmetries().apply(turn, position), cells);
        for (int i = 0; i < 9; ++i)
          keys[turn] += std::pow(3, i) * (cells[i] + (encoding == Encoding::kSigned ? 1.0 : 0.0));
      }
      ASSERT_EQ(encoder.orientation(position),
                std::min_element(keys.begin(), keys.end()) - keys.begin());
    }
  }
}

TEST(Encoder, PlanesMarkWhatTheRulesSay) {
  const KInARow rules = KInARow(2, 4, 3, true);
  std::vector<float> inputs(72);
  Encoder(rules, Encoding::kPlanes, false).encode(position_of("o.../xx..", rules), inputs);
  std::string planes;
  for (std::size_t i = 0; i < inputs.size(); ++i)
    planes += fmt::format("{}{}", i % 8 == 0 ? " " : "", inputs[i]);
  EXPECT_EQ(planes,
            // O, to move  X    playable O-1      X-1      O-2      X-2      wins     safe
            " 10000000 00001100 01000011 00000000 00000010 01100000 00000011 00000000 00000010");
}

TEST(ModelFile, JsonKeepsEveryWeightExactly) {
  const Network network = random_network();
  EXPECT_EQ(network_from_json(parse_json(network_text(network))).layers, network.layers);
}

TEST(ModelFile, EachFaultInTheJsonIsNamed) {
  const std::string good = network_text(random_network());
  for (const auto& [from, to, cause] :
       {std::tuple(R"("format_version": 1)", R"("format_version": 2)", "newer"),
        {R"("rows": 3)", R"("rows": "3")", "\"rows\" must be a number"},
        {R"("outputs": 9)", R"("outputs": 1000000000)", "from 1 to 4096"},
        {R"("inputs": 9)", R"("inputs": 8)", "layer 1 does not fit"},
        {"signed", "other", "not one of raw"},
        {"biases", "other", "\"biases\" is missing"},
        {",0.", ",1.", "checksum"},
        {",0.", ",1e99,0.", "list of 9 numbers"}}) {
    const std::string bad = replace_all(good, from, to);
    EXPECT_THAT(error_of([&] { return parse_model_file(bad); }), HasSubstr(cause));
  }
}

#if NOUGHTS_TORCH
TEST(ModelFile, NoFlippedBitOrTruncationOfTorchScriptGoesUnnoticed) {
  const std::string good = torchscript_bytes(random_network());
  ASSERT_EQ(parse_trusted_model_file(good).network->layers, random_network().layers);
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::string bad = good;
    bad[at] = static_cast<char>(bad[at] ^ (1 << at % 8));
    ASSERT_THAT(error_of([&] { return parse_trusted_model_file(bad); }), HasSubstr("damaged"))
        << at;
    if (at < 2) continue;
    ASSERT_THAT(error_of([&] { return parse_trusted_model_file(good.substr(0, at)); }),
                HasSubstr("truncated"))
        << at;
  }
}
#endif

}  // namespace
}  // namespace noughts
