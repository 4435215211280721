#include "engine/base/hash.h"
#include "engine/base/png.h"
#include "engine/content/loading.h"

#include <fmt/core.h>

#include <atomic>
#include <thread>

namespace afterglow {
namespace {

constexpr unsigned most_threads = 4;

/// A picture's file, and how it is to be indexed.
struct Order {
    std::string png;
    Indexing how;

    [[nodiscard]] std::uint64_t key() const {
        Hash key;
        key.add(std::hash<std::string_view>{}(png)).add(how.anchored.to_string());
        for (const Colour colour : how.palette) {
            key.add(colour.rgb());
        }
        return key.value();
    }

    [[nodiscard]] Result<std::shared_ptr<const Sheet>> make() const {
        return decode_png(png)
            .and_then([&](const Picture& picture) { return index_picture(picture, how); })
            .map([](Sheet&& sheet) { return std::make_shared<const Sheet>(std::move(sheet)); });
    }
};

Result<Order> order_for(Loading& loading, ImageSource& image, const Path& folder) {
    Content& content = loading.content;
    Indexing how{.palette = content.palette,
                 .free_colours = image.free_colours ? &content.free_colours : nullptr};
    for (const Ref<Ramp>& name : image.anchored) {
        const Id<Ramp> ramp = content.all<Ramp>().find(name.name);
        for (int i = 0; ramp && i < content[ramp].count; ++i) {
            how.anchored.set(content[ramp].first + i);
        }
    }
    std::ranges::replace(image.file, '\\', '/');
    return read_from_pack(*loading.pack, folder / image.file).map([&](std::string&& png) {
        return Order{std::move(png), how};
    });
}

} // namespace

void prepare_sheets(Loading& loading, std::span<const Definition> definitions) {
    std::vector<std::pair<Order, std::shared_ptr<const Sheet>*>> work;
    for (const Definition& definition : definitions) {
        const XmlElement& element = *definition.element;
        if (element.find("image") == nullptr) {
            continue;
        }
        ImageSource image;
        Diagnostics reported_later;
        FieldReader reader{element, reported_later, Reading::fresh};
        visit_fields(image, reader);
        if (auto order = order_for(loading, image, *definition.folder);
            order && !image.free_colours) {
            if (const auto [entry, is_new] = loading.sheets.try_emplace(order->key()); is_new) {
                work.emplace_back(std::move(*order), &entry->second);
            }
        }
    }
    std::ranges::sort(work, std::greater{}, [](const auto& job) { return job.first.png.size(); });
    std::atomic<std::size_t> next = 0;
    const auto take_jobs = [&] {
        for (std::size_t i = next++; i < work.size(); i = next++) {
            *work[i].second = work[i].first.make().value_or(nullptr);
        }
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>({std::thread::hardware_concurrency(),
                                                       most_threads, work.size()})) {
        helpers.emplace_back(take_jobs);
    }
    take_jobs();
}

std::shared_ptr<const Sheet> load_sheet(Loading& loading, ImageSource& image, const Place& place,
                                        const Path& folder) {
    if (image.file.empty() || loading.content.palette.empty()) {
        return nullptr;
    }
    for (Ref<Ramp>& ramp : image.anchored) {
        loading.link(ramp);
    }
    const auto sheet =
        order_for(loading, image, folder)
            .and_then([&](const Order& order) -> Result<std::shared_ptr<const Sheet>> {
                const auto ready = loading.sheets.find(order.key());
                const bool is_ready =
                    !image.free_colours && ready != loading.sheets.end() && ready->second;
                return is_ready ? ready->second : order.make();
            });
    if (!sheet) {
        loading.faults.error(place, fmt::format("image {}: {}", quote(image.file), sheet.error()));
        return nullptr;
    }
    return *sheet;
}

} // namespace afterglow
