#include "parsers/parser.h"
#include "verifier/gate/shards.h"
#include "verifier/input/errors.h"
#include "verifier/report/html/page.h"
#include "verifier/report/json.h"
#include "verifier/report/junit.h"
#include "verifier/report/markdown.h"
#include "verifier/report/sarif.h"
#include "verifier/run/cache/cache.h"
#include "verifier/run/cache/digest.h"

#include <llvm/Support/JSON.h>

namespace assay::fuzz {
namespace {

void render(const Report& report) {
  const std::string html = htmlReport(report);
  const std::string junit = junitReport(report);
  for (const llvm::StringRef page : {html, junit})
    require(!page.contains("<script"), "a report's text does not become markup");
  for (const llvm::StringRef page : {html, junit, markdownReport(report)})
    require(llvm::json::isUTF8(page) && page.find_first_of({"\0\x1b\r", 3}) == page.npos,
            "a page is plain text");
  require(llvm::expectedToOptional(llvm::json::parse(sarifReport(report))).has_value(),
          "SARIF is JSON");
}

} // namespace

bool feedReport(const std::string& input) {
  Report report;
  try {
    report = mergeShards(std::array{save("shard.json", input)}, /*withBaseline=*/input.size() % 2);
  } catch (const InputError&) {
    return false;
  }
  const std::string text = wholeJsonReport(report);
  const Report again = readWholeJsonReport(text);
  require(wholeJsonReport(again) == text && exitStatusOf(again) == exitStatusOf(report),
          "a report reads back");
  render(report);
  return true;
}

bool feedCacheEntry(const std::string& input) {
  const Cache cache(".", {});
  save("llvmcache-key", input);
  require(!cache.find("key"), "an entry without its checksum is a miss");

  save("llvmcache-key", digestOf({"key", input}) + "\n" + input);
  const std::optional<std::vector<Result>> results = cache.find("key");
  if (!results)
    return false;
  cache.store("key", *results);
  require(jsonLines(cache.find("key").value()) == jsonLines(*results), "an entry reads back");
  return true;
}

} // namespace assay::fuzz
