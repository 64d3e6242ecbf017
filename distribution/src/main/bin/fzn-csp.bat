@echo off
rem What MiniZinc runs, as minizinc\csp.msc tells it to.
"%~dp0csp.bat" flatzinc --for-minizinc %*
