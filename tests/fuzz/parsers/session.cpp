#include "parsers/session.h"

#include "parsers/mutate.h"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer has no header for it.
extern "C" int LLVMFuzzerRunDriver(int* count, char*** words,
                                   int (*test)(const std::uint8_t* bytes, size_t size));

namespace assay::fuzz {
namespace {

namespace fs = std::filesystem;

constexpr unsigned oneStretchedIn = 1000;
constexpr std::clock_t mostTime = 20 * CLOCKS_PER_SEC;

bool feed(const Parser& parser, const std::string& input) noexcept {
  const std::clock_t start = std::clock();
  const bool isAccepted = parser.feed(input);
  require(std::clock() - start < mostTime, "reading takes little time");
  return isAccepted;
}

void test(Session& session, const std::string& input) {
  Counts& counts = session.counts;
  ++counts.executions;
  counts.accepted += feed(session.parser, input);
  // The input alone decides this, so that a saved one shows its fault again.
  const std::uint64_t hash = llvm::xxh3_64bits(input);
  if (session.parser.takesLongInputs && !input.empty() && hash % oneStretchedIn == 0) {
    ++counts.stretched;
    feed(session.parser, stretched(input, hash));
  }
  if (!session.campaign.goesOn(counts.executions, session.parser.quickRounds, session.share))
    std::_Exit(EXIT_SUCCESS);
}

void copySeeds(const fs::path& from, std::string_view extension, const fs::path& to) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(from))
    if (entry.is_regular_file() && entry.path().string().ends_with(extension))
      fs::copy_file(entry, to / llvm::utohexstr(llvm::xxh3_64bits(
                                    entry.path().lexically_relative(from).string())));
}

} // namespace

void Session::run(const fs::path& scratch, llvm::ArrayRef<std::string> files) {
  const fs::path sources = ASSAY_SOURCES;
  const fs::path own = sources / "tests/fuzz/parsers";
  std::vector<std::string> words{
      "fuzz_parsers",
      "-verbosity=0",
      "-print_funcs=0",
      "-reload=0",
      "-max_len=8192",
      "-mutate_depth=3",
      "-malloc_limit_mb=256",
      "-timeout=300",
      "-report_slow_units=300",
      "-detect_leaks=0",                                        // Once, at the end, is far quicker.
      fmt::format("-seed={}", campaign.seed() % INT32_MAX + 1), // Zero would mean the clock.
      "-dict=" + (own / "dictionary").string(),
      "-artifact_prefix=" + fs::absolute(fmt::format("{}-", parser.name)).string()};
  for (const std::string& file : files)
    words.push_back(fs::absolute(file));
  if (files.empty()) {
    const fs::path inputs = words.emplace_back(scratch / "inputs");
    fs::create_directory(inputs);
    if (fs::exists(own / "seeds" / parser.name))
      copySeeds(own / "seeds" / parser.name, "", inputs);
    if (!parser.corpusFolder.empty())
      copySeeds(sources / "corpus" / parser.corpusFolder, parser.corpusExtension, inputs);
  }
  fs::current_path(scratch);
  require(std::freopen("/dev/null", "r", stdin), "a case cannot wait for standard input");

  std::vector<char*> pointers;
  pointers.reserve(words.size());
  for (std::string& word : words)
    pointers.push_back(word.data());
  int count = pointers.size();
  char** first = pointers.data();
  static Session& current = *this; // NOLINT(*-non-const-global-*): the callback takes no context.
  std::_Exit(LLVMFuzzerRunDriver(&count, &first, [](const std::uint8_t* bytes, size_t size) {
    test(current, {bytes, bytes + size});
    return 0;
  }));
}

} // namespace assay::fuzz
