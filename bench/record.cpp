#include "record.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/numbers.hpp"

namespace rhomb::bench {

Record::Record(int parts) : parts_(to_size(parts)) {}

void Record::add(int part, double milliseconds) {
  parts_.at(to_size(part)).push_back(milliseconds);
}

double Record::mean() const {
  double product = 1;
  for (const std::vector<double>& part : parts_)
    product *= std::accumulate(part.begin(), part.end(), 0.0) / count_of(part);
  return std::pow(product, 1.0 / count_of(parts_));
}

double Record::percentile(int percent) const {
  std::vector<double> all;
  for (const std::vector<double>& part : parts_) all.insert(all.end(), part.begin(), part.end());
  std::ranges::sort(all);
  return all.at((all.size() * to_size(percent) + 99) / 100 - 1);
}

double Record::slowest_step(int steps) const {
  const std::vector<double>& all = parts_.front();
  std::vector<double> best(all.begin(), all.begin() + steps);
  for (std::size_t i = 0; i < all.size(); ++i)
    best[i % best.size()] = std::min(best[i % best.size()], all[i]);
  return std::ranges::max(best);
}

int Record::count() const {
  int count = 0;
  for (const std::vector<double>& part : parts_) count += count_of(part);
  return count;
}

}  // namespace rhomb::bench
