#include "tests/support/menagerie.h"

#include "tests/support/scene.h"

#include <fmt/core.h>

namespace afterglow::testing {

std::string menagerie_xml() {
    constexpr int rooms = 3;
    constexpr std::string_view picture =
        "############ ............ ............ ............ ............ "
        "....====.... ............ .@.......... ############";
    const Content& content = bundled_content();
    std::array<std::string, rooms> entities;
    int count = 0;
    for (const EntityType& type : content.all<EntityType>()) {
        const Parts& parts = content[type.parts];
        if (parts.health || parts.rigid || parts.magnet || parts.behaviour || parts.pickup ||
            parts.trader || parts.checkpoint) {
            const Point cell = parts.rigid ? Point{4 + count % 4, 4}
                                           : Point{3 + count / rooms % 7, parts.body.hangs ? 1 : 7};
            entities.at(count % rooms) +=
                fmt::format(R"(<entity type="{}" id="e{}" x="{}" y="{}"/>)", spell(type.id), count,
                            cell.x, cell.y);
            ++count;
        }
    }
    std::string xml = R"(<content><course id="menagerie" mode="training" start="cage1" gear=")";
    for (const Gear& gear : content.all<Gear>()) {
        xml += gear.id + " ";
    }
    xml += R"("/><map id="menagerie">)";
    for (int i = 0; i < rooms; ++i) {
        xml += fmt::format(R"(<place room="cage{}" x="{}" y="0"/>)", i, 12 * i);
    }
    xml += "</map>";
    for (int i = 0; i < rooms; ++i) {
        xml += room_xml(fmt::format("cage{}", i), picture, entities.at(i));
    }
    return xml + "</content>";
}

} // namespace afterglow::testing
