#pragma once

enum { S_IRUSR = 0400, S_IWUSR = 0200 };
