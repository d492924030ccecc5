; expect: unknown
; Wrong: the text is read by another assembler.

target datalayout = "e"
target triple = "x86_64-unknown-linux-gnu"

define void @run() {
  call void asm sideeffect "ret", ""()
  ret void
}
