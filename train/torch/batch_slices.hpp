#pragma once

#include <ATen/Parallel.h>
#include <dlfcn.h>

#include <algorithm>
#include <future>
#include <vector>

namespace noughts {

/// LibTorch's and OpenBLAS's own thread pools fight over the cores when the matrices are small.
/// Giving each thread a slice of the batch to itself is faster.
/// A program that embeds us gets its own settings back afterwards.
class OneThreadForEachOperation {
 public:
  OneThreadForEachOperation() : before_(at::get_num_threads()), blas_before_(blas_threads()) {
    at::set_num_threads(1);
    set_blas_threads(1);
  }
  OneThreadForEachOperation(const OneThreadForEachOperation&) = delete;
  OneThreadForEachOperation& operator=(const OneThreadForEachOperation&) = delete;
  ~OneThreadForEachOperation() {
    at::set_num_threads(before_);
    set_blas_threads(blas_before_);
  }

 private:
  static int blas_threads() {
    void* const get = ::dlsym(RTLD_DEFAULT, "openblas_get_num_threads");
    return get == nullptr ? 1 : reinterpret_cast<int (*)()>(get)();
  }

  static void set_blas_threads(int threads) {
    if (void* const set = ::dlsym(RTLD_DEFAULT, "openblas_set_num_threads"))
      reinterpret_cast<void (*)(int)>(set)(threads);
  }

  int before_;
  int blas_before_;
};

/// How a large batch is worked through: in slices that need little memory each, shared among as
/// many threads as save more than they cost.
class BatchSlices {
 public:
  BatchSlices(std::size_t size, std::size_t parameters, int threads)
      : size_(size),
        workers_(std::clamp<std::size_t>(size * parameters / kLeastWorkForAThread, 1, threads)) {}

  [[nodiscard]] bool is_one_slice() const { return workers_ == 1 && size_ <= kLargestSlice; }

  /// Calls `work(first, count)` for each slice, and adds the results up with +=, always in the same
  /// order, so that a run can be repeated to the last digit.
  template <typename Sum, typename Work>
  [[nodiscard]] Sum add_up(const Work& work) const {
    const auto share_of = [&](std::size_t worker) {
      Sum sum{};
      const std::size_t end = size_ * (worker + 1) / workers_;
      for (std::size_t first = size_ * worker / workers_; first < end; first += kLargestSlice) {
        sum += work(first, std::min(kLargestSlice, end - first));
      }
      return sum;
    };
    std::vector<std::future<Sum>> others;
    for (std::size_t worker = 1; worker < workers_; ++worker) {
      others.push_back(std::async(std::launch::async, [&share_of, worker] {
        at::init_num_threads();
        return share_of(worker);
      }));
    }
    Sum sum = share_of(0);
    for (std::future<Sum>& other : others) sum += other.get();
    return sum;
  }

 private:
  static constexpr std::size_t kLargestSlice = 8192;
  static constexpr std::size_t kLeastWorkForAThread = 5'000'000;  // Examples times parameters.

  std::size_t size_;
  std::size_t workers_;
};

/// A slice's share of the loss, and of each parameter's gradient.
struct LossShare {
  double loss = 0;
  std::vector<at::Tensor> gradients;

  void operator+=(const LossShare& more) {
    loss += more.loss;
    if (gradients.empty()) {
      gradients = more.gradients;
    } else {
      for (std::size_t i = 0; i < more.gradients.size(); ++i) gradients[i] += more.gradients[i];
    }
  }
};

}  // namespace noughts
