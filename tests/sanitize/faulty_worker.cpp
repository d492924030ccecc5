// faulty_worker FAULT: has a worker commit the fault, and exits with 0 whatever becomes of it.

#include "verifier/run/worker.h"

#include <array>
#include <cassert>
#include <climits>
#include <ctime>

namespace {

std::string commit(const std::string& fault) {
  const int one = !fault.empty();
  if (fault == "overflow")
    return std::to_string(INT_MAX + one);
  if (fault == "bounds")
    return {std::vector<char>(one).data()[one]};
  assert(fault != "assertion");
  for (int count = 0; fault == "leak" && count < 100; ++count)
    (new std::string)->assign(fault.begin(), fault.end());
  while (fault == "leak" && std::clock() <= CLOCKS_PER_SEC) {
  }
  return "";
}

} // namespace

int main(int, char** words) {
  assay::Worker worker(commit, 512);
  worker.ask(std::array{assay::Message{.text = words[1]}});
  worker.answers();
}
