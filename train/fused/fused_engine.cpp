#include "train/fused/fused_engine.hpp"

#include "model/forward_pass.hpp"
#include "train/fused/fused_kernel.hpp"

namespace noughts {
namespace {

class FusedEngine final : public Engine {
 public:
  explicit FusedEngine(const Settings& settings)
      : mask_(settings.mask), momentum_(static_cast<float>(settings.momentum)) {}

  [[nodiscard]] EngineKind kind() const override { return EngineKind::kFused; }

  void start(const Network& network) override {
    shape_ = network;
    state_.emplace(network, mask_);
  }

  [[nodiscard]] std::vector<Layer> weights() const override { return as_layers(state_->weights); }
  [[nodiscard]] std::vector<Layer> gradient() const override { return as_layers(state_->gradient); }

  double evaluate(const Batch& batch, std::span<std::uint8_t> wrong) override {
    return fused_pass(*state_, batch, wrong, false);
  }
  std::vector<float> scores(std::span<const Position> positions) override {
    Network network = shape_;
    network.layers = weights();
    network.symmetry = false;  // An engine's positions are oriented already.
    ForwardPass pass(network);
    std::vector<float> all;
    for (const Position position : positions)
      std::ranges::copy(pass.scores(position), std::back_inserter(all));
    return all;
  }

  void zero_grad() override { std::ranges::fill(state_->gradient, 0.0F); }

  double backward(const Batch& batch, std::span<std::uint8_t> wrong) override {
    return fused_pass(*state_, batch, wrong, true);
  }
  void step(double rate) override { fused_descend(*state_, static_cast<float>(rate), momentum_); }

  std::vector<std::span<std::byte>> state() override {
    return {std::as_writable_bytes(std::span(state_->weights)),
            std::as_writable_bytes(std::span(state_->velocity))};
  }

 private:
  [[nodiscard]] std::vector<Layer> as_layers(const std::vector<float>& flat) const {
    std::vector<Layer> layers = shape_.layers;
    auto next = flat.begin();
    for (Layer& layer : layers) {
      for (int i = 0; i < layer.inputs; ++i) {
        for (int o = 0; o < layer.outputs; ++o) layer.weights[o * layer.inputs + i] = *next++;
      }
      for (float& bias : layer.biases) bias = *next++;
    }
    return layers;
  }

  bool mask_;
  float momentum_;
  Network shape_;
  std::optional<FusedState> state_;
};

}  // namespace

FusedState::FusedState(const Network& network, bool mask_illegal)
    : raw(network.encoding == Encoding::kRaw),
      relu(network.activation == Activation::kRelu),
      mask(mask_illegal) {
  std::size_t rows = 0;
  for (const Layer& layer : network.layers) {
    layers.push_back({layer.inputs, layer.outputs, weights.size(), rows});
    rows += layer.inputs + 1;
    for (int i = 0; i < layer.inputs; ++i) {
      for (int o = 0; o < layer.outputs; ++o)
        weights.push_back(layer.weights[o * layer.inputs + i]);
    }
    weights.insert(weights.end(), layer.biases.begin(), layer.biases.end());
  }
  gradient.resize(weights.size());
  velocity.resize(weights.size());
  units.resize(rows + layers.back().outputs);
  errors.resize(units.size());
  for (const Shape& layer : layers) units[layer.first_row + layer.inputs].lanes.fill(1);
}

std::unique_ptr<Engine> make_fused_engine(const Settings& settings) {
  return std::make_unique<FusedEngine>(settings);
}

}  // namespace noughts
