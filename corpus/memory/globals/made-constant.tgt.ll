@g = constant i8 0

define ptr @run() {
  ret ptr @g
}
