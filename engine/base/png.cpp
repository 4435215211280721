#include "engine/base/png.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <cstring>

namespace afterglow {

constexpr int channels = sizeof(Colour);

Result<Picture> decode_png(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int length = static_cast<int>(bytes.size());
    Box area;
    if (!bytes.starts_with("\x89PNG") ||
        stbi_info_from_memory(data, length, &area.width, &area.height, nullptr) == 0) {
        return failure("it is not a PNG picture");
    }
    if (std::max(area.width, area.height) > largest_picture_side) {
        return failure(fmt::format("it is {}x{} pixels, over the limit of {} each way", area.width,
                                   area.height, largest_picture_side));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load_from_memory(data, length, &area.width, &area.height, nullptr, channels),
        stbi_image_free};
    if (!pixels) {
        return failure("the PNG picture is damaged");
    }
    Picture picture{area};
    std::memcpy(static_cast<void*>(picture.cells().data()), pixels.get(),
                picture.cells().size() * channels);
    return picture;
}

std::string encode_png(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), size);
    };
    const Box& area = picture.area();
    stbi_write_png_to_func(append, &bytes, area.width, area.height, channels,
                           picture.cells().data(), area.width * channels);
    return bytes;
}

} // namespace afterglow
