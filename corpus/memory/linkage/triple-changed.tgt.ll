target datalayout = "e"
target triple = "aarch64-unknown-linux-gnu"

define void @run() {
  call void asm sideeffect "ret", ""()
  ret void
}
