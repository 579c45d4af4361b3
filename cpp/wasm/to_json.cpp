#include "wasm/to_json.hpp"

#include <array>
#include <string_view>

namespace pipsum {
namespace {

class Json {
 public:
  Json() { text_.reserve(kUsualLength); }

  std::string finish() && { return std::move(text_); }

  Json& raw(std::string_view text) {
    text_ += text;
    return *this;
  }

  Json& add(const std::string& text) {
    constexpr std::string_view hex = "0123456789abcdef";
    text_ += '"';
    for (const char c : text) {
      const auto byte = static_cast<unsigned char>(c);
      if (byte >= ' ' && c != '"' && c != '\\')
        text_ += c;
      else
        text_ += {'\\', 'u', '0', '0', hex[byte / 16], hex[byte % 16]};
    }
    return raw("\"");
  }

  Json& add(Span span) {
    raw(R"({"start":)").raw(std::to_string(span.start));
    return raw(R"(,"end":)").raw(std::to_string(span.end)).raw("}");
  }

  Json& add(const Phrase& phrase) {
    if (!phrase.isKey) return add(phrase.text);
    return raw(R"({"key":)").add(phrase.text).raw(R"(,"args":)").add(phrase.args).raw("}");
  }

  Json& add(const Fix& fix) {
    return raw(R"({"text":)").add(fix.text).raw(R"(,"span":)").add(fix.span).raw("}");
  }

  Json& add(const CallSite& call) {
    return raw(R"({"name":)").add(call.name).raw(R"(,"span":)").add(call.span).raw("}");
  }

  Json& add(const Note& note) { return raw("{").members(note.diagnostic, note.side).raw("}"); }

  template <typename Item>
  Json& add(const std::vector<Item>& items) {
    raw("[");
    for (const Item& item : items) raw(&item == items.data() ? "" : ",").add(item);
    return raw("]");
  }

  Json& members(const Diagnostic& diagnostic, Side side) {
    raw(R"("phrase":)").add(diagnostic.phrase).raw(R"(,"span":)").add(diagnostic.span);
    raw(R"(,"fixes":)").add(diagnostic.fixes).raw(R"(,"calls":)").add(diagnostic.calls);
    if (side != Side::none) raw(side == Side::a ? R"(,"side":"a")" : R"(,"side":"b")");
    return *this;
  }

 private:
  static constexpr std::size_t kUsualLength = 400;

  std::string text_;
};

}  // namespace

std::string toJson(const Phrase& phrase) {
  return std::move(Json().add(phrase)).finish();
}

std::string toJson(const std::vector<Note>& notes) {
  return std::move(Json().add(notes)).finish();
}

std::string toJson(const Refusal& refusal) {
  constexpr std::array codes{"syntax", "evaluation", "limit"};
  Json json;
  json.raw(R"({"refusal":{"code":")").raw(codes[static_cast<std::size_t>(refusal.code)]);
  json.raw("\",").members(refusal.diagnostic, refusal.side).raw("}}");
  return std::move(json).finish();
}

}  // namespace pipsum
