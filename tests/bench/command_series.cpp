#include "llvm_inputs.h"
#include "series.h"
#include "text.h"

#include <llvm/ADT/STLExtras.h>

namespace assay::bench {
namespace {

using Maker = std::function<Workload(std::size_t)>;

/// One of the many small rewrites in a module, each with its own constant.
Rewrite smallRewrite(std::size_t index) {
  constexpr std::pair<const char*, const char*> kinds[] = {
      {"  %a = mul nsw i32 %x, 8\n  %b = sub i32 %a, {0}\n  %r = xor i32 %b, %y\n",
       "  %a = shl nsw i32 %x, 3\n  %b = add i32 %a, -{0}\n  %r = xor i32 %b, %y\n"},
      {"  %a = or i32 %x, {0}\n  %b = and i32 %x, {0}\n  %r = sub i32 %a, %b\n",
       "  %r = xor i32 %x, {0}\n"},
      {"  %a = add nuw i32 %x, {0}\n  %c = icmp uge i32 %a, %x\n"
       "  %r = select i1 %c, i32 %y, i32 %x\n",
       "  %r = add i32 %y, 0\n"},
  };
  const auto body = [&](const char* text) {
    return fmt::format(fmt::runtime(text), index + 1) + "  ret i32 %r\n";
  };
  const auto [source, target] = kinds[index % std::size(kinds)];
  return {"i32", "i32 %x, i32 %y", body(source), body(target)};
}

std::string nameOf(std::size_t index) { return fmt::format("f{}", index); }

std::string sources(std::size_t count) {
  return repeat(count, [](std::size_t index) { return smallRewrite(index).before(nameOf(index)); });
}

std::string targets(std::size_t count) {
  return repeat(count, [](std::size_t index) { return smallRewrite(index).after(nameOf(index)); });
}

std::string shuffles(std::size_t count) {
  return repeat(count, [](std::size_t index) { return shuffledLanes(16).before(nameOf(index)); });
}

std::string mlirFunctions(std::size_t count) {
  return repeat(count, [](std::size_t index) {
    return fmt::format("func.func @f{0}(%x: i32) -> i32 {{\n  %c = arith.constant {0} : i32\n"
                       "  %a = arith.xori %x, %c : i32\n  %r = arith.xori %a, %c : i32\n"
                       "  return %r : i32\n}}\n",
                       index + 1);
  });
}

Files directory(std::size_t count, const std::function<std::string(std::size_t)>& textOf) {
  Files files;
  for (std::size_t index = 0; index < count; ++index)
    files[fmt::format("cases/{}.ll", index)] = textOf(index);
  return files;
}

Files pairFiles(std::size_t count) {
  return directory(count, [](std::size_t index) { return smallRewrite(index).pair(); });
}

Files litTests(std::size_t count) {
  return directory(count, [](std::size_t index) {
    return "; RUN: opt -S -passes=instcombine %s | FileCheck %s\n" +
           smallRewrite(index).before("f");
  });
}

Maker onFile(const std::string& path, std::string (*textOf)(std::size_t),
             const std::string& arguments) {
  return [=](std::size_t count) {
    return proving({{path, textOf(count)}}, arguments + " " + path, count);
  };
}

/// One of LLVM's tools, which gives no verdict.
Maker plainly(const std::string& path, std::string (*textOf)(std::size_t),
              const std::string& command) {
  return [=](std::size_t count) { return Workload{{{path, textOf(count)}}, command + path, ""}; };
}

Maker onDirectory(Files (*filesOf)(std::size_t), const std::string& command) {
  return [=](std::size_t count) { return proving(filesOf(count), command + " cases", count); };
}

Maker replacing(const std::string& option, const std::string& other, const Maker& make) {
  return [=](std::size_t count) {
    Workload workload = make(count);
    workload.command.replace(workload.command.find(option), option.size(), other);
    return workload;
  };
}

/// With one worker, with two, into an empty cache, and again from the cache.
std::vector<Series> inEachMode(const std::string& name, const std::vector<std::size_t>& sizes,
                               const Maker& make) {
  const Maker cold = replacing("--no-cache", "--cache-dir cache", make);
  const Maker cached = [=](std::size_t count) {
    Workload workload = replacing("--no-cache", "--cache-dir kept", make)(count);
    workload.preparations.push_back(workload.command);
    return workload;
  };
  return {{name, sizes, make},
          {name + "-j2", {sizes.back()}, replacing("-j 1", "-j 2", make), name},
          {name + "-cold", {sizes.back()}, cold, name},
          {name + "-cached", {sizes.back()}, cached, name}};
}

Workload twoFiles(std::size_t count) {
  return proving({{"a.ll", sources(count)}, {"b.ll", targets(count)}}, "check a.ll b.ll", count);
}

Workload bitcode(std::size_t count) {
  Workload workload = twoFiles(count);
  workload.preparations = {"opt a.ll -o a.bc", "opt b.ll -o b.bc"};
  workload.command = "assay check a.bc b.bc -j 1 --no-cache";
  return workload;
}

/// Each needs the solver, as many real changes do.
std::string harderPairs(std::size_t count) {
  return repeat(count, [](std::size_t index) {
    return randomCode(Code::Integer, 6, /*noundef=*/true, index).pair(std::to_string(index));
  });
}

std::string pairs(std::size_t count) {
  return repeat(count, [](std::size_t i) { return smallRewrite(i).pair(std::to_string(i)); });
}

/// One in ten of the pairs is wrong, so the report has counterexamples.
Maker report(const std::string& format) {
  return [=](std::size_t count) {
    const std::string text = repeat(count, [](std::size_t index) {
      return (index % 10 == 0 ? wrongLastLane(4) : smallRewrite(index)).pair(std::to_string(index));
    });
    return Workload{{{"m.ll", text}},
                    "assay check m.ll -j 1 --no-cache" +
                        (format == "text" ? "" : " --" + format + " report"),
                    fmt::format("{} proved, {} refuted\n", count / 10 * 9, count / 10),
                    1};
  };
}

Workload merge(std::size_t count) {
  Workload workload{directory(10, [&](std::size_t) { return pairs(count / 10); }),
                    "assay merge 1.json 2.json --json all.json", fmt::format("{} proved\n", count)};
  for (int shard : {1, 2})
    workload.preparations.push_back(
        fmt::format("assay gate cases --no-cache --shard {0}/2 --json {0}.json", shard));
  return workload;
}

Workload explore(std::size_t mutants) {
  return {{{"seed.ll", shuffles(1)}},
          fmt::format("assay explore --rule widen-shuffle seed.ll -j 1 --max-mutants {}", mutants),
          "unknown: 0, failing: 0"};
}

/// The one wrong function is the last.
Workload reduce(std::size_t functions) {
  const char* fault = R"(define <2 x i16> @wrong(<4 x i8> %x) {
  %s = shufflevector <4 x i8> %x, <4 x i8> poison, <4 x i32> <i32 1, i32 2, i32 2, i32 3>
  %r = bitcast <4 x i8> %s to <2 x i16>
  ret <2 x i16> %r
})";
  return {{{"m.ll", shuffles(functions - 1) + fault}},
          "assay reduce --rule widen-shuffle:unaligned m.ll -j 1 -o small.ll",
          "@wrong: refuted"};
}

constexpr const char* ruleFile = "%a = sub %x, C\n=>\n%a = add %x, -C\n";

std::string subtractions(std::size_t count) {
  return repeat(count, [](std::size_t i) { return smallRewrite(3 * i).before(nameOf(i)); });
}

Workload applyRuleFile(std::size_t count) {
  return proving({{"m.ll", subtractions(count)}, {"sub.opt", ruleFile}},
                 "apply --rule sub.opt m.ll -o out.ll", count);
}

Series once(const std::string& name, const Workload& workload) {
  return {name, {1}, [=](std::size_t) { return workload; }};
}

} // namespace

std::vector<Series> commandSeries() {
  const std::vector<std::size_t> functions{1, 100, 1000, 10'000};
  const std::vector<std::size_t> some{100, 1000};
  const std::vector<std::size_t> many{1000, 10'000};
  std::vector<Series> all;
  for (const auto& group : {
           inEachMode("check/pairs", functions, onFile("m.ll", pairs, "check")),
           inEachMode("check/harder-pairs", {30, 300}, onFile("m.ll", harderPairs, "check")),
           inEachMode("check/passes", functions,
                      onFile("m.ll", sources, "check --passes instcombine")),
           inEachMode("check/mlir-passes", functions,
                      onFile("m.mlir", mlirFunctions, "check --passes canonicalize")),
           inEachMode("check/directory", some, onDirectory(pairFiles, "check")),
           inEachMode("gate/cases", some, onDirectory(pairFiles, "gate")),
           inEachMode("gate/lit", some, onDirectory(litTests, "gate")),
       })
    llvm::append_range(all, group);
  all.insert(
      all.end(),
      {
          {"check/two-files", many, twoFiles},
          {"check/bitcode", many, bitcode},
          {"check/opt", many,
           onFile("m.ll", sources, "check --opt " ASSAY_LLVM_TOOLS "/opt --passes instcombine")},
          {"check/rule", many, onFile("m.ll", shuffles, "check --rule widen-shuffle")},
          {"apply/opt-alone", functions,
           plainly("m.ll", shuffles, "opt -S -passes=vector-combine -o out.ll ")},
          {"apply/llvm", functions,
           onFile("m.ll", shuffles, "apply --rule widen-shuffle -o out.ll"), "apply/opt-alone"},
          {"apply/mlir-opt-alone", functions,
           plainly("m.mlir", mlirFunctions, "mlir-opt --canonicalize -o out.mlir ")},
          {"apply/mlir", functions,
           onFile("m.mlir", mlirFunctions, "apply --rule fold-involution -o out.mlir"),
           "apply/mlir-opt-alone"},
          {"apply/rule-file", many, applyRuleFile},
          {"merge", many, merge},
          {"explore", some, explore},
          {"reduce", {10, 100, 1000}, reduce},
          once("rules", {{}, "assay rules", "lower-nd-vector"}),
          once("prove/rule-file", proving({{"sub.opt", ruleFile}}, "prove sub.opt")),
      });
  for (const std::string rule :
       {"widen-shuffle", "narrow-shuffle", "complex-deinterleave", "fold-involution",
        "fold-idempotent", "lower-nd-vector", "fold-elementwise-constant"})
    all.push_back(once("prove/" + rule, proving({}, "prove " + rule)));
  for (const std::string format : {"text", "json", "junit", "sarif", "markdown", "html"})
    all.push_back(
        {"report/" + format, many, report(format), format == "text" ? "" : "report/text"});
  return all;
}

} // namespace assay::bench
