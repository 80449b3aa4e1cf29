"""What crosses to a page, as TypedDicts, and how values become it.

The shapes that several pages share are here, and a page's own are beside its route. The front
end's `wire.ts` is generated from both, by `panels/typescript.py`.
"""
