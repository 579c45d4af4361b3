#include "wasm/to_js.hpp"

#include <emscripten/bind.h>

#include <array>
#include <limits>

#include "wasm/to_json.hpp"

namespace pipsum {
namespace {

val parsed(const std::string& json) {
  static const val parse = val::global("JSON")["parse"];
  return parse(val::u8string(json.c_str()));
}

val toJs(const Support& outcomes) {
  if (outcomes.isEvenlySpaced() && outcomes.step() <= limits::outputMagnitude) {
    val object = val::object();
    object.set("first", static_cast<double>(outcomes.front()));
    object.set("step", static_cast<double>(outcomes.step()));
    return object;
  }
  // In pieces, so that the longest list needs no second copy on this side.
  val listed = val::global("Float64Array").new_(outcomes.size());
  std::array<double, 1024> piece{};
  for (std::size_t start = 0; start < outcomes.size(); start += piece.size()) {
    const std::size_t size = std::min(piece.size(), outcomes.size() - start);
    for (std::size_t i = 0; i < size; ++i) piece[i] = static_cast<double>(outcomes[start + i]);
    listed.call<void>("set", emscripten::typed_memory_view(size, piece.data()), start);
  }
  return listed;
}

// Embind converts a value object in one crossing, where val::set takes several for each member.
struct JsStatistics {
  static constexpr double kNone = std::numeric_limits<double>::quiet_NaN();
  double mean = kNone, variance = kNone, min = kNone, max = kNone, lowerQuartile = kNone,
         median = kNone, upperQuartile = kNone, mode = kNone, modeCount = kNone;
};

JsStatistics statisticsToJs(const Output& output) {
  if (!output.statistics) return {};
  const Statistics& known = *output.statistics;
  const auto number = [](auto whole) { return static_cast<double>(whole); };
  return {known.mean,
          known.variance,
          number(output.outcomes.front()),
          number(output.outcomes.back()),
          number(known.lowerQuartile),
          number(known.median),
          number(known.upperQuartile),
          number(known.mode),
          number(known.modeCount)};
}

EMSCRIPTEN_BINDINGS(plain_data) {
  emscripten::value_object<JsStatistics>("Statistics")
      .field("mean", &JsStatistics::mean)
      .field("variance", &JsStatistics::variance)
      .field("min", &JsStatistics::min)
      .field("max", &JsStatistics::max)
      .field("lowerQuartile", &JsStatistics::lowerQuartile)
      .field("median", &JsStatistics::median)
      .field("upperQuartile", &JsStatistics::upperQuartile)
      .field("mode", &JsStatistics::mode)
      .field("modeCount", &JsStatistics::modeCount);
}

}  // namespace

val toJs(const Columns& columns) {
  val object = val::object();
  object.set("mantissas", typedArray(columns.mantissas));
  object.set("exponents", typedArray(columns.exponents));
  if (columns.counts) {
    val counts = val::object();
    counts.set("limbs", typedArray(columns.counts->limbs));
    counts.set("starts", typedArray(columns.counts->starts));
    counts.set("total", typedArray(columns.counts->total));
    object.set("counts", counts);
  }
  return object;
}

val toJs(const Output& output) {
  val object = toJs(output.columns);
  object.set("name", output.name);
  if (output.reading) object.set("reading", parsed(toJson(*output.reading)));
  object.set("isCondition", output.isCondition);
  object.set("size", output.outcomes.size());
  object.set("outcomes", toJs(output.outcomes));
  object.set("statistics", statisticsToJs(output));
  if (output.cut.chance > 0) {
    val cut = val::object();
    cut.set("chance", output.cut.chance);
    cut.set("openBelow", output.cut.openBelow);
    cut.set("openAbove", output.cut.openAbove);
    object.set("cut", cut);
  }
  return object;
}

val toJs(const std::vector<Note>& notes) {
  return notes.empty() ? val::array() : parsed(toJson(notes));
}

val toJs(const Refusal& refusal) {
  return parsed(toJson(refusal));
}

}  // namespace pipsum
