#include "engine/data/xml.h"

#include "engine/base/words.h"

#include <fmt/core.h>
#include <tinyxml2.h>

#include <algorithm>

namespace afterglow {
namespace {

std::string cause_of(const tinyxml2::XMLDocument& document) {
    const std::string_view report = document.ErrorStr();
    constexpr std::string_view label = "XMLElement name=";
    const auto named = report.find(label);
    const std::string element = named == std::string_view::npos
                                    ? "an element"
                                    : fmt::format("<{}>", report.substr(named + label.size(), 40));
    switch (document.ErrorID()) {
    case tinyxml2::XML_ERROR_EMPTY_DOCUMENT:
        return "the file is empty; expected one root element, such as <room>";
    case tinyxml2::XML_ERROR_MISMATCHED_ELEMENT:
        return fmt::format("{} is not closed; expected its end tag, or \"/>\" at its end", element);
    case tinyxml2::XML_ERROR_PARSING_ATTRIBUTE:
        return fmt::format("an attribute of {} is malformed or repeated; expected name=\"value\", "
                           "with straight quotes, once each",
                           element);
    case tinyxml2::XML_ERROR_PARSING_ELEMENT:
        return R"(a tag is malformed; expected a name, attributes, then ">" or "/>")";
    case tinyxml2::XML_ERROR_PARSING_TEXT:
        return "text runs to the end of the file; expected an end tag after it, or no text here";
    case tinyxml2::XML_ERROR_PARSING_CDATA:
        return "a CDATA section is not closed; expected \"]]>\"";
    case tinyxml2::XML_ERROR_PARSING_COMMENT:
        return "a comment is not closed; expected \"-->\"";
    case tinyxml2::XML_ERROR_PARSING_DECLARATION:
        return "a <?...?> declaration is malformed or is not at the start of the file";
    case tinyxml2::XML_ELEMENT_DEPTH_EXCEEDED:
        return fmt::format("elements are nested past the limit of {}", TINYXML2_MAX_ELEMENT_DEPTH);
    default:
        return "the element that starts here is not closed, or holds a stray \"<\" (write &lt;)";
    }
}

/// Adds a piece of text, which continues the last line if it starts on the same line of the file.
void append_text(const tinyxml2::XMLText& node, TextLines& lines) {
    const std::string_view text = node.Value();
    int line = node.GetLineNum();
    if (!node.CData()) { // tinyxml2 gives the line of the first visible character
        const std::string_view lead = text.substr(0, text.find_first_not_of(" \t\n"));
        line -= static_cast<int>(std::ranges::count(lead, '\n'));
    }
    for (const std::string_view piece : lines_of(text)) {
        if (lines.empty() || lines.back().line != line) {
            lines.push_back({"", line});
        }
        lines.back().text += piece;
        ++line;
    }
}

XmlElement convert(const tinyxml2::XMLElement& source, const Place& file) {
    XmlElement element{source.Name(), file.at(source.GetLineNum())};
    for (const auto* each = source.FirstAttribute(); each != nullptr; each = each->Next()) {
        element.attributes.push_back({each->Name(), each->Value(), each->GetLineNum()});
    }
    for (const auto* node = source.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (const auto* child = node->ToElement()) {
            element.children.push_back(convert(*child, file));
        } else if (const auto* text = node->ToText()) {
            append_text(*text, element.text);
        }
    }
    for (TextLine& line : element.text) {
        line.text = std::string{trimmed(line.text)};
    }
    std::erase_if(element.text, [](const TextLine& line) { return line.text.empty(); });
    return element;
}

void print(const XmlElement& element, tinyxml2::XMLPrinter& printer) {
    printer.OpenElement(element.name.c_str());
    for (const XmlAttribute& attribute : element.attributes) {
        printer.PushAttribute(attribute.name.c_str(), attribute.value.c_str());
    }
    for (const XmlElement& child : element.children) {
        print(child, printer);
    }
    printer.CloseElement();
}

} // namespace

const XmlAttribute* XmlElement::find(std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &XmlAttribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::optional<XmlElement> parse_xml(std::string_view bytes, const Place& file,
                                    Diagnostics& faults) {
    const auto text = as_text(bytes, file, faults);
    if (!text) {
        return std::nullopt;
    }
    // tinyxml2 stops without a word at an end tag that closes nothing. A last comment shows
    // whether it read to the end.
    constexpr std::string_view end_mark = "\x01";
    tinyxml2::XMLDocument document;
    if (document.Parse(fmt::format("{}<!--{}-->", *text, end_mark).c_str()) !=
        tinyxml2::XML_SUCCESS) {
        faults.error(file.at(std::max(1, document.ErrorLineNum())), cause_of(document));
        return std::nullopt;
    }
    const auto* root = document.RootElement();
    if (root == nullptr) {
        faults.error(file, "the file holds no XML element; expected one root, such as <room>");
        return std::nullopt;
    }
    for (const auto* node = document.FirstChild(); node != nullptr; node = node->NextSibling()) {
        if (node != root && (node->ToElement() != nullptr || node->ToText() != nullptr)) {
            faults.error(file.at(node->GetLineNum()),
                         fmt::format("this stands outside <{}>; a file has one root element, "
                                     "which holds everything else",
                                     root->Name()));
        }
    }
    if (document.LastChild()->Value() != end_mark) {
        faults.error(file.at(root->GetLineNum()),
                     fmt::format("a stray end tag or open comment follows <{}>; expected the "
                                 "file to end there",
                                 root->Name()));
    }
    return convert(*root, file);
}

std::string print_xml(const XmlElement& root) {
    tinyxml2::XMLPrinter printer;
    print(root, printer);
    return printer.CStr();
}

} // namespace afterglow
