#pragma once

#include "engine/content/content.h"

namespace afterglow {

/// Spells each `Id` by its name in the content. A room is also known by its former ids.
class ContentNaming final : public Naming {
public:
    explicit ContentNaming(const Content& content) : content_{content} {
        for (const Room& room : content.all<Room>()) {
            for (const Name& id : room.former_ids) {
                renamed_[id] = content.all<Room>().id_of(room).index;
            }
        }
    }

    [[nodiscard]] int index_of(std::string_view noun, std::string_view name) const override {
        int index = -1;
        with_catalog(noun, [&](const auto& catalog) { index = catalog.find(name).index; });
        const auto renamed = index < 0 && noun == Room::noun ? renamed_.find(name) : renamed_.end();
        return renamed == renamed_.end() ? index : renamed->second;
    }

    [[nodiscard]] std::string name_of(std::string_view noun, int index) const override {
        std::string name;
        with_catalog(noun, [&](const auto& catalog) { name = catalog.begin()[index].id; });
        return name;
    }

private:
    void with_catalog(std::string_view noun, auto&& visit) const {
        const auto offer = [&]<class Kind>(const Catalog<Kind>& catalog) {
            if (Kind::noun == noun) {
                visit(catalog);
            }
        };
        std::apply([&](const auto&... catalog) { (offer(catalog), ...); }, content_.catalogs);
    }

    const Content& content_;
    std::map<std::string, int, std::less<>> renamed_;
};

} // namespace afterglow
