#pragma once

#include <ATen/Parallel.h>
#include <dlfcn.h>

#include <algorithm>
#include <bit>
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

/// How a large batch is worked through: in parts that threads can take, each in slices that need
/// little memory. The parts do not depend on the threads, so neither does the rounding of a sum.
class BatchSlices {
 public:
  BatchSlices(std::size_t size, std::size_t parameters, int threads)
      : size_(size),
        parts_(std::bit_floor(
            std::clamp<std::size_t>(size * parameters / kLeastWorkForAPart, 1, kMostParts))),
        workers_(std::min<std::size_t>(parts_, threads)) {}

  [[nodiscard]] bool is_one_slice() const { return parts_ == 1 && size_ <= kLargestSlice; }

  /// Calls `work(first, count)` for each slice, and adds the results up with +=, always in the same
  /// order, so that a run can be repeated to the last digit.
  template <typename Sum, typename Work>
  [[nodiscard]] Sum add_up(const Work& work) const {
    std::vector<Sum> sums(parts_);
    const auto work_as = [&](std::size_t worker) {
      for (std::size_t part = worker; part < parts_; part += workers_) {
        const std::size_t end = size_ * (part + 1) / parts_;
        for (std::size_t first = size_ * part / parts_; first < end; first += kLargestSlice)
          sums[part] += work(first, std::min(kLargestSlice, end - first));
      }
    };
    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workers_; ++worker) {
      others.push_back(std::async(std::launch::async, [&work_as, worker] {
        at::init_num_threads();
        work_as(worker);
      }));
    }
    work_as(0);
    for (std::future<void>& other : others) other.get();
    for (std::size_t part = 1; part < parts_; ++part) sums.front() += sums[part];
    return sums.front();
  }

 private:
  static constexpr std::size_t kLargestSlice = 8192;
  static constexpr std::size_t kLeastWorkForAPart = 8'000'000;  // Examples times parameters.
  static constexpr std::size_t kMostParts = 16;

  std::size_t size_;
  std::size_t parts_;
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
