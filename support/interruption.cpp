#include "support/interruption.hpp"

#include <utility>

namespace noughts {
namespace {

thread_local const InterruptionCheck* newest_check = nullptr;

}  // namespace

InterruptionCheck::InterruptionCheck(std::function<void()> check)
    : check_(std::move(check)), outer_(std::exchange(newest_check, this)) {}

InterruptionCheck::~InterruptionCheck() { newest_check = outer_; }

void InterruptionCheck::run() {
  if (newest_check != nullptr) newest_check->check_();
}

}  // namespace noughts
