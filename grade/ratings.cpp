#include "grade/ratings.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts {
namespace {

// This is the Bradley-Terry model. A strength is a rating in units of log-odds.
constexpr double kEloPerStrength = 400 / std::numbers::ln10;
constexpr int kMostSteps = 200;

using Vector = std::vector<double>;

/// The scores of player `a` against player `b`.
struct Meeting {
  std::size_t a;
  std::size_t b;
  PairScores scores;
};

double expected_score(const Meeting& meeting, const Vector& strengths) {
  return 1 / (1 + std::exp(strengths[meeting.b] - strengths[meeting.a]));
}

/// The log-likelihood's curvature, factored. Its inverse turns points won into strength gained.
Eigen::LDLT<Eigen::MatrixXd> curvature_at(const std::vector<Meeting>& meetings,
                                          const Vector& strengths) {
  Eigen::MatrixXd curvature = Eigen::MatrixXd::Zero(std::ssize(strengths), std::ssize(strengths));
  double total = 0;
  for (const Meeting& meeting : meetings) {
    const double expected = expected_score(meeting, strengths);
    const double weight = meeting.scores.pairs * expected * (1 - expected);
    curvature(meeting.a, meeting.a) += weight;
    curvature(meeting.b, meeting.b) += weight;
    curvature(meeting.a, meeting.b) -= weight;
    curvature(meeting.b, meeting.a) -= weight;
    total += weight;
  }
  // Only differences of strength matter, so the matrix is singular. The same number added to every
  // entry makes it invertible, and keeps the mean strength where it is.
  curvature.array() += total / static_cast<double>(meetings.size());
  return curvature.ldlt();
}

/// Newton's method, with steps of at most 1 so that it cannot overshoot far.
Vector most_likely_strengths(std::size_t players, const std::vector<Meeting>& meetings) {
  Vector strengths(players);
  for (int steps = 0; steps < kMostSteps; ++steps) {
    Eigen::VectorXd surplus = Eigen::VectorXd::Zero(std::ssize(strengths));
    for (const Meeting& meeting : meetings) {
      const double points =
          meeting.scores.pairs * (meeting.scores.mean - expected_score(meeting, strengths));
      surplus[meeting.a] += points;
      surplus[meeting.b] -= points;
    }
    const Eigen::VectorXd step = curvature_at(meetings, strengths).solve(surplus);
    double longest = 0;
    for (const double length : step) longest = std::max(longest, std::abs(length));
    if (longest < 1e-12) break;
    for (std::size_t i = 0; i < players; ++i) strengths[i] += step[i] / std::max(longest, 1.0);
  }
  return strengths;
}

/// From the variance that the pairs were seen to have (the sandwich estimator).
Vector standard_errors(const std::vector<Meeting>& meetings, const Vector& strengths) {
  const auto curvature = curvature_at(meetings, strengths);
  Vector errors;
  for (std::size_t i = 0; i < strengths.size(); ++i) {
    // A row of the inverse. A point that `a` takes from `b` moves strength i by row[a] - row[b].
    Eigen::VectorXd unit = Eigen::VectorXd::Zero(std::ssize(strengths));
    unit[i] = 1;
    const Eigen::VectorXd row = curvature.solve(unit);
    double variance = 0;
    for (const Meeting& meeting : meetings) {
      const double move = row[meeting.a] - row[meeting.b];
      variance += move * move * meeting.scores.pairs * meeting.scores.variance;
    }
    errors.push_back(std::sqrt(variance));
  }
  return errors;
}

PairScores with_a_draw_if_one_sided(const PairScores& scores) {
  if (scores.mean > 0 && scores.mean < 1) return scores;
  return scores.padded(0.5);  // Half a pair is one game.
}

}  // namespace

std::vector<Rating> rate_players(std::size_t players, std::span<const Pairing> pairings) {
  std::vector<Meeting> meetings;
  std::vector<Meeting> padded;
  for (const Pairing& pairing : pairings) {
    const auto [a, b] = pairing.players;
    meetings.push_back({a, b, with_a_draw_if_one_sided(pairing.scores)});
    // Each player's padding is spread over its opponents.
    padded.push_back(
        {a, b, pairing.scores.padded(kPaddingPairs / static_cast<double>(players - 1))});
  }
  const Vector strengths = most_likely_strengths(players, meetings);
  const Vector padded_strengths = most_likely_strengths(players, padded);
  const Vector errors = standard_errors(padded, padded_strengths);

  std::vector<Rating> ratings;
  for (std::size_t i = 0; i < players; ++i) {
    // Padding pulls a strength towards 0, so the interval reaches out from both estimates.
    const auto [low, high] = std::minmax(strengths[i], padded_strengths[i]);
    const double spread = kDeviationsFor95 * errors[i];
    ratings.push_back({kEloPerStrength * strengths[i],
                       {kEloPerStrength * (low - spread), kEloPerStrength * (high + spread)}});
  }
  return ratings;
}

}  // namespace noughts
