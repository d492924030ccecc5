#include "llvm_inputs.h"

#include "text.h"

#include <algorithm>
#include <random>
#include <span>

namespace assay::bench {
namespace {

std::string define(const Rewrite& rewrite, const std::string& name, const std::string& body) {
  return fmt::format("define {} @{}({}) {{\n{}}}\n", rewrite.type, name, rewrite.parameters, body);
}

/// In the bodies, {0} is the vector type and {1} is `extra`. They leave their result in %r.
Rewrite onVectors(std::size_t lanes, const char* element, const char* source, const char* target,
                  const std::string& extra = "") {
  const std::string type = fmt::format("<{} x {}>", lanes, element);
  const auto body = [&](const char* text) {
    return fmt::format(fmt::runtime(text), type, extra) + fmt::format("  ret {} %r\n", type);
  };
  return {type, fmt::format("{0} %x, {0} %y", type), body(source), body(target)};
}

std::string indices(std::size_t lanes, const auto& indexOf) {
  const auto entry = [&](std::size_t lane) { return fmt::format("i32 {}", indexOf(lane)); };
  return fmt::format("<{} x i32> <{}>", lanes, repeat(lanes, entry, ", "));
}

/// Makes %v{0} of the last value {1}, an earlier value {2} and a constant {3}.
struct Step {
  const char* source;
  const char* target = source;
};

constexpr Step integerSteps[] = {
    {"  %v{0} = add i32 {1}, {2}\n"},
    {"  %v{0} = xor i32 {1}, {2}\n"},
    {"  %t{0} = mul i32 {2}, 8\n  %v{0} = add i32 {1}, %t{0}\n",
     "  %t{0} = shl i32 {2}, 3\n  %v{0} = add i32 %t{0}, {1}\n"},
    {"  %v{0} = sub i32 {1}, {3}\n", "  %v{0} = add i32 {1}, -{3}\n"},
    {"  %t{0} = udiv i32 {2}, 4\n  %v{0} = sub i32 {1}, %t{0}\n",
     "  %t{0} = lshr i32 {2}, 2\n  %v{0} = sub i32 {1}, %t{0}\n"},
    {"  %t{0} = or i32 {1}, {2}\n  %u{0} = and i32 {1}, {2}\n  %v{0} = sub i32 %t{0}, %u{0}\n",
     "  %v{0} = xor i32 {1}, {2}\n"},
};

constexpr Step floatSteps[] = {
    {"  %v{0} = fadd float {1}, {2}\n"},
    {"  %v{0} = fmul float {1}, {2}\n", "  %v{0} = fmul float {2}, {1}\n"},
    {"  %v{0} = fdiv float {1}, 4.0\n", "  %v{0} = fmul float {1}, 0.25\n"},
    {"  %v{0} = fsub float {1}, {3}.0\n", "  %v{0} = fadd float {1}, -{3}.0\n"},
    {"  %t{0} = fneg float {2}\n  %v{0} = fadd float {1}, %t{0}\n",
     "  %v{0} = fsub float {1}, {2}\n"},
};

constexpr Step branchSteps[] = {
    {"  %v{0} = sub i32 {1}, {3}\n", "  %v{0} = add i32 {1}, -{3}\n"},
    {"  %c{0} = icmp ult i32 {2}, {3}\n  br i1 %c{0}, label %a{0}, label %b{0}\n"
     "a{0}:\n  %t{0} = add i32 {1}, {2}\n  br label %j{0}\n"
     "b{0}:\n  %u{0} = xor i32 {1}, {3}\n  br label %j{0}\n"
     "j{0}:\n  %v{0} = phi i32 [%t{0}, %a{0}], [%u{0}, %b{0}]\n",
     "  %c{0} = icmp ult i32 {2}, {3}\n  %t{0} = add i32 {1}, {2}\n  %u{0} = xor i32 {1}, {3}\n"
     "  %v{0} = select i1 %c{0}, i32 %t{0}, i32 %u{0}\n"},
};

std::string store(std::size_t slot, const char* value = "%x", const char* name = "p") {
  return fmt::format("  %{1}{0} = getelementptr inbounds i32, ptr %p, i64 {0}\n"
                     "  %{1}v{0} = add i32 {2}, {0}\n  store i32 %{1}v{0}, ptr %{1}{0}\n",
                     slot, name, value);
}

std::string storesUpTo(std::size_t count) {
  return repeat(count, [](std::size_t slot) { return store(slot); });
}

Rewrite onMemory(const std::string& source, const std::string& target, const char* result = "0") {
  const std::string end = fmt::format("  ret i32 {}\n", result);
  return {"i32", "ptr %p, i32 %x, i32 %y", source + end, target + end};
}

} // namespace

std::string Rewrite::before(const std::string& name) const { return define(*this, name, source); }

std::string Rewrite::after(const std::string& name) const { return define(*this, name, target); }

std::string Rewrite::pair(const std::string& suffix) const {
  return before("src" + suffix) + after("tgt" + suffix);
}

Rewrite integerLanes(std::size_t lanes) {
  return onVectors(lanes, "i32",
                   "  %a = or {0} %x, %y\n  %b = and {0} %x, %y\n  %r = sub {0} %a, %b\n",
                   "  %r = xor {0} %x, %y\n");
}

Rewrite floatLanes(std::size_t lanes) {
  return onVectors(lanes, "float",
                   "  %a = fdiv {0} %x, splat (float 4.0)\n  %r = fadd {0} %a, %y\n",
                   "  %a = fmul {0} %x, splat (float 0.25)\n  %r = fadd {0} %y, %a\n");
}

Rewrite scaledLanes(std::size_t lanes) {
  const auto factor = [](std::size_t lane) { return fmt::format("float {}.0", lane + 3); };
  return onVectors(lanes, "float", "  %a = fmul {0} %x, <{1}>\n  %r = fsub {0} %y, %a\n",
                   "  %n = fneg {0} %x\n  %a = fmul {0} %n, <{1}>\n  %r = fadd {0} %a, %y\n",
                   repeat(lanes, factor, ", "));
}

Rewrite dividedLanes(std::size_t lanes) {
  return onVectors(lanes, "i8", "  %d = shl {0} splat (i8 1), %y\n  %r = udiv {0} %x, %d\n",
                   "  %r = lshr {0} %x, %y\n");
}

Rewrite frozenLanes(std::size_t lanes) {
  return onVectors(lanes, "i32", "  %a = add {0} %x, splat (i32 1)\n  %r = freeze {0} %a\n",
                   "  %a = freeze {0} %x\n  %r = add {0} %a, splat (i32 1)\n");
}

Rewrite summedLanes(std::size_t lanes) {
  return onVectors(lanes, "i32",
                   "  %a = shufflevector {0} %x, {0} poison, {1}\n"
                   "  %s = call i32 @llvm.vector.reduce.add({0} %a)\n"
                   "  %r = insertelement {0} %y, i32 %s, i32 0\n",
                   "  %s = call i32 @llvm.vector.reduce.add({0} %x)\n"
                   "  %r = insertelement {0} %y, i32 %s, i32 0\n",
                   indices(lanes, [&](std::size_t lane) { return lanes - 1 - lane; }));
}

Rewrite extractedLanes(std::size_t lanes) {
  const std::string type = fmt::format("<{} x i32>", lanes);
  const auto step = [&](std::size_t lane) {
    return fmt::format("  %e{1} = extractelement {0} %x, i32 {1}\n  %s{2} = add i32 %s{1}, %e{1}\n",
                       type, lane, lane + 1);
  };
  return {"i32", type + " %x, i32 %s0",
          repeat(lanes, step) + fmt::format("  ret i32 %s{}\n", lanes),
          fmt::format("  %a = call i32 @llvm.vector.reduce.add({} %x)\n"
                      "  %r = add i32 %s0, %a\n  ret i32 %r\n",
                      type)};
}

Rewrite wrongLastLane(std::size_t lanes) {
  return onVectors(lanes, "i32", "  %r = add {0} %x, %y\n",
                   "  %a = shufflevector {0} %x, {0} poison, {1}\n  %r = add {0} %a, %y\n",
                   indices(lanes, [&](std::size_t lane) { return lane % (lanes - 1); }));
}

Rewrite shuffledLanes(std::size_t lanes) {
  const std::string narrow = fmt::format("<{} x i8>", lanes);
  const std::string wide = fmt::format("<{} x i16>", lanes / 2);
  const auto pick = [&](std::size_t lane) { return (lane / 2 * 6 + 2) % (2 * lanes) + lane % 2; };
  return {wide, fmt::format("{0} %x, {0} %y", narrow),
          fmt::format("  %s = shufflevector {0} %x, {0} %y, {2}\n"
                      "  %r = bitcast {0} %s to {1}\n  ret {1} %r\n",
                      narrow, wide, indices(lanes, pick)),
          ""};
}

Rewrite complexLanes(std::size_t lanes) {
  const std::size_t half = lanes / 2;
  const std::string product = fmt::format(
      R"(  %xr = shufflevector {0} %x, {0} poison, {2}
  %xi = shufflevector {0} %x, {0} poison, {3}
  %yr = shufflevector {0} %y, {0} poison, {2}
  %yi = shufflevector {0} %y, {0} poison, {3}
  %rr = fmul contract {1} %xr, %yr
  %ii = fmul contract {1} %xi, %yi
  %ri = fmul contract {1} %xr, %yi
  %ir = fmul contract {1} %xi, %yr
  %re = fsub contract {1} %rr, %ii
  %im = fadd contract {1} %ri, %ir
  %r = shufflevector {1} %re, {1} %im, {4}
)",
      "{0}", fmt::format("<{} x float>", half),
      indices(half, [](std::size_t lane) { return 2 * lane; }),
      indices(half, [](std::size_t lane) { return 2 * lane + 1; }),
      indices(lanes, [&](std::size_t lane) { return lane / 2 + lane % 2 * half; }));
  return onVectors(lanes, "float", product.c_str(), "");
}

Rewrite randomCode(Code code, std::size_t instructions, bool noundef, unsigned seed) {
  using Steps = std::span<const Step>;
  const Steps steps = code == Code::Integer ? Steps(integerSteps)
                      : code == Code::Float ? Steps(floatSteps)
                                            : Steps(branchSteps);
  Rewrite rewrite;
  rewrite.type = code == Code::Float ? "float" : "i32";
  rewrite.parameters =
      fmt::format("{0}{1} %v0, {0}{1} %v1, {0}{1} %v2", rewrite.type, noundef ? " noundef" : "");
  std::mt19937 random(seed);
  std::size_t last = 2;
  for (std::size_t count = 0; count < instructions; ++last) {
    // The first step is one that differs, so that no function is unchanged.
    const Step& step = count == 0 ? steps.back() : steps[random() % steps.size()];
    const std::size_t earlier = last - 1 - random() % std::min<std::size_t>(last, 8);
    const unsigned constant = 1 + random() % 1000;
    const auto fill = [&](const char* text) {
      return fmt::format(fmt::runtime(text), last + 1, fmt::format("%v{}", last),
                         fmt::format("%v{}", earlier), constant);
    };
    rewrite.source += fill(step.source);
    rewrite.target += fill(step.target);
    count += std::ranges::count(std::string_view(step.source), '\n');
  }
  const std::string end = fmt::format("  ret {} %v{}\n", rewrite.type, last);
  rewrite.source += end;
  rewrite.target += end;
  return rewrite;
}

Rewrite reversedStores(std::size_t stores) {
  return onMemory(storesUpTo(stores),
                  repeat(stores, [&](std::size_t index) { return store(stores - 1 - index); }));
}

Rewrite deadStores(std::size_t stores) {
  const std::string dead =
      repeat(stores / 2, [](std::size_t slot) { return store(slot, "%y", "q"); });
  return onMemory(dead + storesUpTo(stores / 2), storesUpTo(stores / 2));
}

Rewrite forwardedStores(std::size_t stores) {
  const auto sumOf = [&](const char* step) {
    const auto fill = [&](std::size_t slot) {
      return fmt::format(fmt::runtime(step), slot, slot + 1);
    };
    return storesUpTo(stores) + "  %s0 = add i32 %y, 0\n" + repeat(stores, fill);
  };
  return onMemory(sumOf("  %l{0} = load i32, ptr %p{0}\n  %s{1} = xor i32 %s{0}, %l{0}\n"),
                  sumOf("  %s{1} = xor i32 %s{0}, %pv{0}\n"), fmt::format("%s{}", stores).c_str());
}

} // namespace assay::bench
