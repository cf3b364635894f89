#pragma once

#include "export/onnx/onnx_graph.hpp"
#include "model/value_network.hpp"

namespace noughts {

/// From "board" to "probabilities".
void build_graph(onnx::GraphProto& proto, const Network& network);
/// From "board" to "value".
void build_graph(onnx::GraphProto& proto, const ValueNetwork& network);

/// Adds the input of a rules file's network. Returns the rows that it picks, counted from 1, and
/// 0s.
Wire rows_of_observation(OnnxGraph& graph, const ValueNetwork& network);

}  // namespace noughts
